// Turns one step from the core into a block: its title, its sentence and its chain of equalities.

import type { Expression, Kind, Quantity, QuantityId, Step } from "../../wasm/workspace.js";
import { kinds } from "../../wasm/workspace.js";
import { type Maths, number, prose, rejoined, row, word } from "../maths/maths.js";
import { putsSlopeFirst } from "../maths/notation.js";
import { plainMaths } from "../maths/plain.js";
import { dateOf } from "../numbers/dates.js";
import { type Numeral, numeralValue } from "../numbers/numerals.js";
import { type Basics, keyOf, roundQuantity } from "../numbers/quantities.js";
import { undefinedText } from "../tables/cells.js";
import type { Chain, StepBlock } from "./blocks.js";
import { exactFraction, type Leaves, layOut, layOutTerms } from "./layout.js";
import { leavesOf, operandDigits } from "./operand-digits.js";
import type { Setting } from "./setting.js";

const weights: Kind[] = ["weight", "sumWeight"];

const isElided = ({ operation, operands }: Expression): boolean =>
  operation === "ellipsis" || operands.some(isElided);

function marked(of: Maths, id: QuantityId): Maths {
  return { type: "marked", of, id, sum: kinds[id.kind].sum };
}

function leavesIn({ style }: Setting<Basics>, symbolic: boolean, leaf: Leaves["leaf"]): Leaves {
  const separator = style.words.decimalMark === "," ? ";" : ",";
  return { leaf, symbolic, separator, slopeFirst: putsSlopeFirst(style.choices.line) };
}

/** Returns a quantity's rounded value, marked so that a click on it opens its step. */
export function valueMaths(
  quantity: Quantity,
  setting: Setting<Basics>,
  digits = setting.style.digits,
): Maths {
  const exact = setting.style.choices.fractions ? exactFraction(quantity) : undefined;
  if (quantity.value === null) return row("⋯");
  return marked(
    exact ?? number(roundQuantity(quantity, quantity.value, digits, setting.report)),
    quantity.id,
  );
}

function symbolLeaves(setting: Setting<Basics>, general: boolean): Leaves {
  return leavesIn(setting, true, ({ id }, inSeries) => {
    const anyRow = (general || inSeries) && id.row !== 0;
    // A quantity without a symbol, such as a confidence limit, stands in a formula by its title.
    const symbol =
      setting.symbols.find(anyRow ? { ...id, row: 0 } : id) ??
      word(setting.style.words.steps[id.kind](setting.subject(id))[0]);
    return anyRow || general ? symbol : marked(symbol, id);
  });
}

/** Returns a step as an equation in symbols alone, such as b₁ = Sxy / Sxx. */
export function equationOf({ result, formula }: Step, setting: Setting<Basics>): Maths {
  const right = formula ? layOut(formula, symbolLeaves(setting, false)) : row();
  const left = setting.symbols.find(result.id);
  return left ? row(left, "=", right) : right;
}

/**
 * Returns the heading of a table column that has this quantity for every observation: its symbol
 * with the subscript i, such as ŷᵢ, or else its formula.
 */
export function generalForm({ result, formula }: Step, setting: Setting<Basics>): Maths {
  const symbol = setting.symbols.find({ ...result.id, row: 0 });
  if (symbol || !formula) return symbol ?? row();
  return {
    type: "marked",
    of: layOut(formula, symbolLeaves(setting, true)),
    sum: kinds[result.id.kind].sum,
  };
}

function substitute(
  formula: Expression,
  result: Quantity,
  setting: Setting<Basics>,
): { pieces: Maths[]; verdict: string } | undefined {
  if (leavesOf(formula).some(({ value }) => value === null)) return undefined;
  const { style, report } = setting;
  const { digits, verdict } = operandDigits(formula, result.value ?? 0, {
    digits: style.digits,
    operand: (quantity, count) =>
      style.choices.fractions && quantity.fraction
        ? (quantity.value ?? 0)
        : numeralValue(roundQuantity(quantity, quantity.value ?? 0, count, report)),
    result: (value): Numeral => roundQuantity(result, value, style.digits, report),
  });
  const leaves = leavesIn(setting, false, (quantity) => valueMaths(quantity, setting, digits));
  return { pieces: layOutTerms(formula, leaves).map((parts) => row(...parts)), verdict };
}

// Equalities such as Σxᵢ = Σxᵢ and 1 = 1 say nothing, so a repeated side is dropped.
function withoutRepeats(sides: Chain["sides"]): Chain["sides"] {
  const texts = sides.map(({ pieces }) => plainMaths(row(...pieces), "."));
  return sides.filter((_, i) => texts[i] !== texts[i + 1]);
}

function chainOf(
  { result, formula }: Step,
  value: number,
  setting: Setting<Basics>,
): { chain: Chain; lost: boolean } {
  const { style, symbols, report } = setting;
  const symbol = symbols.find(result.id);
  const sides: Chain["sides"] = symbol ? [{ relation: "=", pieces: [symbol] }] : [];
  const numbers = formula ? substitute(formula, result, setting) : undefined;
  if (formula) {
    const terms = layOutTerms(formula, symbolLeaves(setting, false));
    sides.push({ relation: "=", pieces: terms.map((parts) => row(...parts)) });
  }
  if (numbers) sides.push({ relation: "=", pieces: numbers.pieces });

  const exact = style.choices.fractions ? exactFraction(result) : undefined;
  const holds = !numbers || numbers.verdict === "holds";
  const decimal = number(roundQuantity(result, value, style.digits, report));
  if (exact) sides.push({ relation: holds ? "=" : "≈", pieces: [marked(exact, result.id)] });
  sides.push({ relation: holds && !exact ? "=" : "≈", pieces: [marked(decimal, result.id)] });

  const [first, ...rest] = withoutRepeats(sides);
  return {
    chain: { left: rejoined(first?.pieces ?? []), sides: rest },
    lost: numbers?.verdict === "lost",
  };
}

export function stepBlock(step: Step, setting: Setting<Basics>): StepBlock {
  const { result, formula, sources, names, tail } = step;
  const { id, value } = result;
  const { style, symbols } = setting;
  const [title, meaning] = style.words.steps[id.kind](setting.subject(id, sources, names));
  const leaves = formula ? leavesOf(formula) : [];
  const isWeighted =
    id.kind !== "sumWeight" && leaves.some((leaf) => weights.includes(leaf.id.kind));
  const { betweenSentences, model } = style.words;
  const block = {
    type: "step",
    id,
    title,
    meaning: prose`${meaning}${isWeighted ? betweenSentences + model.weightedStep : ""}`,
  } as const;
  if (value === null)
    return { ...block, note: undefinedText(result.reasons.value, style), operands: [] };

  const { chain, lost } = chainOf(step, value, setting);
  const date = dateOf(id, value, setting.report);
  const operands = new Map(leaves.map((leaf) => [keyOf(leaf.id), leaf]));
  return {
    ...block,
    chain,
    ...(date && { note: style.words.solution.asDate(date) }),
    ...(lost && { note: style.words.solution.digitsLost }),
    ...(tail && { tail }),
    ...(formula && isElided(formula) && { isElided: true }),
    operands: [...operands.values()].map((leaf) => ({
      id: leaf.id,
      label: row(symbols.find(leaf.id) ?? row(), "=", valueMaths(leaf, setting)),
    })),
  };
}
