// Turns the core's expression tree into a formula. The same code prints the line of symbols and the
// line with the numbers put in, so the two cannot differ in form.
import type { Expression, Quantity } from "../../wasm/workspace.js";
import {
  absolute,
  binding,
  boundAs,
  call,
  fraction,
  joined,
  letter,
  type Maths,
  number,
  row,
  type Sign,
  series,
  squared,
  sub,
  sup,
  whole,
  word,
} from "../maths/maths.js";
import { inFull } from "../numbers/numerals.js";
import { alphaOf } from "../tables/decisions.js";

export interface Leaves {
  /** Prints one quantity. `general` is set inside a Σ, where a row's index is written as i. */
  leaf(quantity: Quantity, general: boolean): Maths;
  symbolic: boolean;
  /** The sign between a function's arguments. It is a semicolon if decimals use a comma. */
  separator: Sign;
  slopeFirst: boolean;
}

// Two compact factors are written side by side, as in b₁x̄. A name of several letters, such as MSE,
// needs a multiplication sign beside it.
function isCompact(maths: Maths): boolean {
  if (maths.type === "marked") return isCompact(maths.of);
  if (maths.type === "row") return maths.parts.every(isCompact);
  // Sxx and Lxx count as names of several letters.
  if (maths.type === "sub" && maths.base.type === "letter" && "SL".includes(maths.base.text))
    return false;
  if (maths.type === "sub" || maths.type === "accent") return isCompact(maths.base);
  return ["letter", "fence", "number"].includes(maths.type);
}

// Two means get a dot between them, because x̄ȳ would look like the mean of xy.
const isMean = (maths: Maths): boolean =>
  maths.type === "marked" ? isMean(maths.of) : maths.type === "accent" && maths.mark === "bar";

function isIntercept({ quantity }: Expression): boolean {
  return quantity?.id.kind === "estimate" && quantity.id.term === 0;
}

/** Splits a sum or a difference into its signed terms, so that a long line can wrap. */
export function layOutTerms(tree: Expression, leaves: Leaves, general = false): (Maths | Sign)[][] {
  const { operation, operands } = tree;
  const adds = operation === "add" || (operation === "sum" && !leaves.symbolic);
  if (!adds && operation !== "subtract") return [[layOut(tree, leaves, general)]];
  const [first, ...rest] = operands;
  const turned = adds && leaves.slopeFirst && operation === "add" && first && isIntercept(first);
  return (turned ? [...rest, first] : operands).map((operand, i) => {
    const term = layOut(operand, leaves, general);
    if (i === 0) return [term];
    return adds ? ["+", boundAs(binding.sum, term)] : ["−", boundAs(binding.series, term)];
  });
}

/** Returns the expression p if the given expression has the form 1 − p, and otherwise undefined. */
function complemented({
  operation,
  operands: [first, second],
}: Expression): Expression | undefined {
  return operation === "subtract" && first?.constant === 1 ? second : undefined;
}

const isLevel = (tree: Expression | undefined): boolean => tree?.quantity?.id.kind === "level";

/**
 * Returns the tail area in a critical value's subscript, (1 − `probability`) / `tails`. For a
 * two-sided 95% level it is α/2 in symbols, and 0.025 in numbers.
 */
function upperArea(probability: Expression, tails: 1 | 2, leaves: Leaves): Maths {
  // A stacked fraction would be too small to read in a subscript.
  const divided = (area: Maths): Maths =>
    tails === 1 ? area : row(boundAs(binding.atom, area), word("/"), whole(tails));
  if (isLevel(probability) && leaves.symbolic) return divided(letter("α"));
  const { operation, constant, quantity } = probability;
  const known = operation === "constant" ? constant : isLevel(probability) && quantity?.value;
  if (typeof known === "number") return number(inFull(alphaOf({ level: known }) / tails));
  const area = complemented(probability);
  return divided(
    area
      ? layOut(area, leaves)
      : row(whole(1), "−", boundAs(binding.series, layOut(probability, leaves))),
  );
}

/**
 * Writes a quantile as statistical tables do, with the area to its right as a subscript. For
 * example, the two-sided 95% value on 4 degrees of freedom is t₀.₀₂₅(4).
 */
function criticalValue({ operation, operands }: Expression, leaves: Leaves): Maths {
  const [probability, ...dfs] = operands;
  if (!probability) return row();
  // Tables have only the upper tail of t, so a lower-tail value is written as −t.
  const level = complemented(probability);
  const isLowerTail = operation === "tQuantile" && level !== undefined && isLevel(level);
  const area = upperArea(
    isLowerTail ? level : probability,
    operation === "tCritical" ? 2 : 1,
    leaves,
  );
  const name =
    operation === "chiQuantile"
      ? sup(sub(letter("χ"), area), whole(2))
      : sub(letter(operation === "fQuantile" ? "F" : "t"), area);
  const value = call(
    name,
    joined(
      dfs.map((df) => layOut(df, leaves)),
      leaves.separator,
    ),
  );
  return isLowerTail ? row("−", value) : value;
}

export function layOut(tree: Expression, leaves: Leaves, general = false): Maths {
  const at = (index: number): Maths => {
    const operand = tree.operands[index];
    return operand ? layOut(operand, leaves, general) : row();
  };
  // One minus the confidence level is written as α, or as its value.
  const level = complemented(tree);
  if (level && isLevel(level)) return upperArea(level, 1, leaves);
  const chance = (event: Maths): Maths => call(letter("P"), event);
  switch (tree.operation) {
    case "quantity":
      return tree.quantity ? leaves.leaf(tree.quantity, general) : row();
    case "constant":
      return tree.constant === Math.PI ? letter("π") : number(inFull(tree.constant));
    case "ellipsis":
      return row("⋯");
    case "sum":
      if (leaves.symbolic && tree.operands[0])
        return series(layOut(tree.operands[0], leaves, true));
      return row(...layOutTerms(tree, leaves).flat());
    case "add":
    case "subtract":
      return row(...layOutTerms(tree, leaves, general).flat());
    case "negate":
      return row("−", boundAs(binding.product, at(0)));
    case "multiply": {
      const [left, right] = [boundAs(binding.product, at(0)), boundAs(binding.product, at(1))];
      const touch = leaves.symbolic
        ? isCompact(left) && isCompact(right) && !(isMean(left) && isMean(right))
        : left.type === "fence" && right.type === "fence";
      return touch ? row(left, right) : row(left, leaves.symbolic ? "·" : "×", right);
    }
    case "divide":
      return fraction(at(0), at(1));
    case "square":
      return squared(at(0));
    case "root":
      return { type: "root", of: at(0) };
    case "absolute":
      return absolute(at(0));
    case "tCritical":
    case "tQuantile":
    case "chiQuantile":
    case "fQuantile":
      return criticalValue(tree, leaves);
    case "tTail":
      return chance(
        row(
          absolute(leaves.symbolic ? letter("T") : sub(letter("T"), at(1))),
          "≥",
          absolute(at(0)),
        ),
      );
    case "tAbove":
    case "tBelow":
      return chance(
        row(
          leaves.symbolic ? letter("T") : sub(letter("T"), at(1)),
          tree.operation === "tAbove" ? "≥" : "<",
          at(0),
        ),
      );
    case "chiTail":
      return chance(row(call(squared(letter("χ")), at(1)), "≥", at(0)));
    case "logarithm":
      return call(word("ln"), at(0));
    case "power":
      return tree.operands[0]?.constant === Math.E ? call(word("exp"), at(1)) : sup(at(0), at(1));
    case "fTail":
      return chance(row(call(letter("F"), row(at(1), leaves.separator, at(2))), "≥", at(0)));
  }
}

export function exactFraction({ fraction: exact }: Quantity): Maths | undefined {
  if (!exact) return undefined;
  const size = fraction(whole(Math.abs(exact.numerator)), whole(exact.denominator));
  return exact.numerator < 0 ? row("−", size) : size;
}
