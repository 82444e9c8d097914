// One printing of an expression tree serves for both its symbols and its numbers.
import type { Expression, Quantity } from "../../wasm/workspace.js";
import {
  absolute,
  binding,
  boundAs,
  call,
  fraction,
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

export interface Leaves {
  /** `general` is set inside a Σ that is written with the index i. */
  leaf(quantity: Quantity, general: boolean): Maths;
  symbolic: boolean;
  /** What divides arguments: a semicolon where the comma is the decimal mark. */
  separator: Sign;
  slopeFirst: boolean;
}

// b₁x̄ and (…)(…) need no sign between them, but SE(b₁) or MSE beside anything does.
function isCompact(maths: Maths): boolean {
  if (maths.type === "marked") return isCompact(maths.of);
  if (maths.type === "row") return maths.parts.every(isCompact);
  // Sxx and its like already read as several letters.
  if (maths.type === "sub" && maths.base.type === "letter" && maths.base.text === "S") return false;
  if (maths.type === "sub" || maths.type === "accent") return isCompact(maths.base);
  return ["letter", "fence", "number"].includes(maths.type);
}

function isIntercept({ quantity }: Expression): boolean {
  return quantity?.id.kind === "estimate" && quantity.id.term === 0;
}

/** The terms of a sum or difference, each after the first with its sign, so that a line can wrap. */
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

export function layOut(tree: Expression, leaves: Leaves, general = false): Maths {
  const at = (index: number): Maths => {
    const operand = tree.operands[index];
    return operand ? layOut(operand, leaves, general) : row();
  };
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
        ? isCompact(left) && isCompact(right)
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
    case "tQuantile":
    case "chiQuantile":
      return call(
        tree.operation === "tQuantile" ? letter("t") : squared(letter("χ")),
        row(at(0), leaves.separator, at(1)),
      );
    case "fQuantile":
      return call(letter("F"), row(at(0), leaves.separator, at(1), leaves.separator, at(2)));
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
    case "tCritical":
      return call(sup(letter("t"), word("*")), row(at(0), leaves.separator, at(1)));
  }
}

export function exactFraction({ fraction: exact }: Quantity): Maths | undefined {
  if (!exact) return undefined;
  const size = fraction(whole(Math.abs(exact.numerator)), whole(exact.denominator));
  return exact.numerator < 0 ? row("−", size) : size;
}
