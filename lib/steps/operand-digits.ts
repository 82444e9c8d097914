// Finds how many digits the operands of a printed formula need, so that a student who repeats the
// arithmetic on a calculator gets the printed result.
import type { Expression, Quantity } from "../../wasm/workspace.js";
import { type Numeral, numeralValue } from "../numbers/numerals.js";

const mostDigits = 17;

export function leavesOf({ quantity, operands }: Expression): Quantity[] {
  return quantity ? [quantity] : operands.flatMap(leavesOf);
}

function has(tree: Expression, operations: Expression["operation"][]): boolean {
  return operations.includes(tree.operation) || tree.operands.some((part) => has(part, operations));
}

function redo(tree: Expression, printed: (quantity: Quantity) => number): number {
  const values = tree.operands.map((operand) => redo(operand, printed));
  const [a = Number.NaN, b = Number.NaN] = values;
  switch (tree.operation) {
    case "quantity":
      return tree.quantity ? printed(tree.quantity) : Number.NaN;
    case "constant":
      return tree.constant;
    case "subtract":
      return a - b;
    case "negate":
      return -a;
    case "multiply":
      return a * b;
    case "divide":
      return a / b;
    case "square":
      return a * a;
    case "absolute":
      return Math.abs(a);
    case "root":
      return Math.sqrt(a);
    case "logarithm":
      return Math.log(a);
    case "power":
      return a ** b;
    default:
      return values.reduce((sum, value) => sum + value, 0);
  }
}

export interface Rounding {
  digits: number;
  /**
   * Returns the value that a reader sees when the operand is printed with `digits` significant
   * digits.
   */
  operand(quantity: Quantity, digits: number): number;
  result(value: number): Numeral;
}

/**
 * Returns the fewest digits, starting from `rounding.digits`, with which the rounded operands
 * reproduce the rounded result. `verdict` is "lost" if no number of digits is enough, and
 * "unchecked" for a tail probability, which is not recomputed here.
 */
export function operandDigits(
  tree: Expression,
  result: number,
  rounding: Rounding,
): { digits: number; verdict: "holds" | "lost" | "unchecked" } {
  const { digits: asked } = rounding;
  if (has(tree, ["tTail", "tAbove", "tBelow", "fTail", "chiTail"]))
    return { digits: asked, verdict: "unchecked" };
  // A reader cannot recompute an abbreviated sum or a critical value from the printed operands, so
  // extra digits would not help.
  if (has(tree, ["ellipsis", "tCritical", "tQuantile", "fQuantile", "chiQuantile"]))
    return { digits: asked, verdict: "holds" };

  const wanted = numeralValue(rounding.result(result));
  // A result of 0 has no significant digits to compare. It counts as reproduced if the recomputed
  // value is within half a unit in the last printed digit of the largest term.
  const terms = tree.operands.map((term) => Math.abs(redo(term, ({ value }) => value ?? 0)));
  const zeroTolerance = 0.5 * 10 ** (Math.floor(Math.log10(Math.max(...terms))) + 1 - asked);
  for (let digits = asked; digits <= mostDigits; digits++) {
    const got = redo(tree, (quantity) => rounding.operand(quantity, digits));
    if (!Number.isFinite(got)) continue;
    const holds =
      result === 0 ? Math.abs(got) <= zeroTolerance : numeralValue(rounding.result(got)) === wanted;
    // A result on a rounding boundary, such as 2.5, may be approached from the wrong side however
    // many digits are used (2.4999…). So a value that agrees to four extra digits is accepted too.
    const halfway = Math.abs(got - result) <= Math.abs(result) * 10 ** -(asked + 4);
    if (holds || halfway) return { digits, verdict: "holds" };
  }
  return { digits: asked, verdict: "lost" };
}
