// Presents an exercise without data: its request to the core, its equation, its steps, and the
// notices on how it was read and on what is still unknown.
import type {
  BookNotation,
  Deduction,
  GivenRequest,
  Quantity,
  SolvedStep,
} from "../../wasm/workspace.js";
import { type Choices, languages, type Style } from "../languages/style.js";
import { significant } from "../numbers/numerals.js";
import { type Basics, roundQuantity } from "../numbers/quantities.js";
import { defaultLevel } from "../options/lesson.js";
import type { Options } from "../options/table.js";
import { clipped } from "../phrasing/phrasing.js";
import type { StepBlock } from "../steps/blocks.js";
import { Setting } from "../steps/setting.js";
import { equationOf, stepBlock } from "../steps/step.js";
import { alphaOf } from "../tables/decisions.js";
import { linearCombination } from "../tables/equation.js";
import { abbreviatedSums, type QuantityName, readerName, titleOf } from "./names.js";

export const notationOf = ({ sums, line }: Choices): BookNotation => ({
  modelSum: abbreviatedSums(sums).model,
  residualSum: abbreviatedSums(sums).residual,
  isSlopeA: line === "ax+b",
  isResidualQ: sums === "u-q",
});

/**
 * Builds the page's request to solve an exercise from its stated values, such as `n=6, r=0.9`. In a
 * language with a decimal comma, such as Russian, `0,9` is read as 0.9.
 */
export const givenRequest = (text: string, level: number, choices: Choices): GivenRequest => ({
  text,
  level: level === defaultLevel ? null : level,
  decimalMark: languages[choices.language].usualMark === "comma" ? "comma" : null,
  notation: notationOf(choices),
});

/**
 * Appends the `hypothesis` and `alternative` options to an exercise's text, as lines of their own.
 */
export function withTests(text: string, { hypothesis, alternative }: Options): string {
  return [
    text,
    hypothesis && `Hypothesis: ${hypothesis.replace(/\s*\n\s*/g, "; ")}`,
    alternative && `alternative=${alternative}`,
  ]
    .filter(Boolean)
    .join("\n");
}

const statedIn = (
  { statements, printout }: Deduction,
  name: "response" | "weighted" | `term[${number}]`,
): string | undefined =>
  [...statements, ...(printout?.statements ?? [])].find((stated) => stated.name === name)?.text;

export const quantityIn = ({ values }: Deduction, name: string): Quantity | undefined =>
  values.find((value) => value.name === name)?.quantity;

export const valueIn = (deduction: Deduction, name: QuantityName): number | null =>
  quantityIn(deduction, name)?.value ?? null;

/**
 * Returns the coefficients' indexes, where 0 is the intercept. There is always at least one slope.
 */
export function termsOf({ intercept, terms }: Deduction): number[] {
  return Array.from({ length: Math.max(1, terms) + 1 }, (_, j) => j).slice(intercept ? 0 : 1);
}

export function givenSetting(deduction: Deduction, style: Style): Setting<Basics> {
  const terms = termsOf(deduction);
  const usualName = (j: number): string =>
    j === 0 ? "(Intercept)" : deduction.terms > 1 ? `x${j}` : "x";
  const basics: Basics = {
    responseName: statedIn(deduction, "response") || "y",
    intercept: deduction.intercept,
    level: valueIn(deduction, "level") ?? 0.95,
    meanings: { spansConstant: deduction.intercept },
    weights:
      statedIn(deduction, "weighted") === "yes" ? { by: "w", name: "w", frequencies: false } : null,
    robust: null,
    coefficients: terms.map((j) => ({
      name: statedIn(deduction, `term[${j}]`) || usualName(j),
      stdError: valueIn(deduction, `stdError[${j}]`),
    })),
    summary: { ssTotal: valueIn(deduction, "ssTotal"), n: valueIn(deduction, "n") ?? Infinity },
  };
  const shape = deduction.intercept && deduction.terms <= 1 ? "line" : "matrix";
  return new Setting(basics, { shape, hasFractions: true, terms, rows: [] }, style);
}

export function valueText(quantity: Quantity, { report, style }: Setting<Basics>): string {
  return style.text(roundQuantity(quantity, quantity.value ?? 0, style.digits, report));
}

/** Returns the regression equation, or nothing until every coefficient is known. */
export function givenEquation(
  deduction: Deduction,
  { report, style }: Setting<Basics>,
): string | undefined {
  const terms = termsOf(deduction).map((j, i) => ({
    term: report.coefficients[i]?.name ?? "",
    times: valueIn(deduction, `estimate[${j}]`) ?? Number.NaN,
  }));
  const isWhole = valueIn(deduction, "dfModel") === deduction.terms;
  if (!isWhole || terms.some(({ times }) => Number.isNaN(times))) return undefined;
  const constant = deduction.intercept ? (terms.shift()?.times ?? 0) : 0;
  return `${style.words.predicted(report.responseName)} = ${linearCombination(constant, terms, style)}`;
}

export function solvedBlock(
  { step, rearranged, isShortcut, isGiven }: SolvedStep,
  setting: Setting<Basics>,
): StepBlock {
  const words = setting.style.words.homework;
  // The step's usual note, which blames rounded operands when a result differs from its formula, is
  // dropped. It would mislead for a count such as n, which is rounded to a whole number on purpose.
  const { note: _, ...block } = stepBlock(step, setting);
  const { id } = step.result;
  const { asGiven, onlyGiven } = setting.style.words.printouts;
  if (isGiven) return { ...block, note: block.operands.length > 0 ? asGiven : onlyGiven };
  if (step.result.value === null) return stepBlock(step, setting);
  if (step.formula?.operation === "constant") return { ...block, meaning: [words.onePredictor] };
  // A step says "Solve … for …" only if a formula was rearranged to get it. An identity between two
  // single quantities needs no solving.
  if (!rearranged || rearranged.formula?.quantity)
    return isShortcut ? { ...block, meaning: [words.shortcut] } : block;
  return {
    ...block,
    meaning: words.rearranged(equationOf(rearranged, setting), setting.symbols.of(id.kind, id)),
  };
}

export function givenBlocks({ steps }: Deduction, setting: Setting<Basics>): StepBlock[] {
  return steps.map((step) => solvedBlock(step, setting));
}

export interface GivenNotice {
  code:
    | "unread"
    | "setAside"
    | "collinearTerms"
    | "byNotation"
    | "conclusion"
    | "unknown"
    | "outOfReach"
    | "signOfR"
    | "unlock";
  message: string;
}

const when = (holds: boolean, code: GivenNotice["code"], message: string): GivenNotice[] =>
  holds ? [{ code, message }] : [];

const mostUnreadNamed = 10;

function disagreementOf(
  { printed, value }: Deduction["setAside"][number],
  setting: Setting<Basics>,
): string {
  const { style } = setting;
  // The recomputed value is shown with at least as many digits as the printout's value (up to 15),
  // because the two may disagree only in the last digit.
  const digits = Math.min(Math.max(style.digits, printed.text.replace(/\D/g, "").length), 15);
  return style.words.printouts.disagrees(
    readerName(printed.name, setting),
    printed.text,
    style.text(significant(value, digits)),
  );
}

/** Returns the notices on how the text was read, such as which of its numbers were not used. */
export function readingNotices(deduction: Deduction, setting: Setting<Basics>): GivenNotice[] {
  const { printout, restsOnNotation, setAside, hasCollinearTerms } = deduction;
  const { style } = setting;
  const words = style.words.printouts;
  const sums = abbreviatedSums(style.choices.sums);
  const unread = [
    ...(printout?.pieces ?? []).flatMap(({ origin, text }) => (origin === "unread" ? text : [])),
    ...deduction.unread,
  ].map((text) => clipped(text));
  return [
    ...when(
      unread.length > 0,
      "unread",
      words.unread(unread.slice(0, mostUnreadNamed), unread.length - mostUnreadNamed),
    ),
    ...when(
      setAside.length > 0,
      "setAside",
      words.setAside(setAside.map((figure) => disagreementOf(figure, setting))),
    ),
    ...when(hasCollinearTerms, "collinearTerms", words.collinearTerms),
    ...when(restsOnNotation, "byNotation", words.byNotation(sums.model, sums.residual)),
  ];
}

export function conclusionsOf({ conclusions }: Deduction, setting: Setting<Basics>): GivenNotice[] {
  const { style, report } = setting;
  const alpha = style.number(alphaOf(report));
  return conclusions.map(({ p, rejects }) => {
    const comparison = `${titleOf(p.id, setting)}: ${valueText(p, setting)} ${rejects ? "<" : "≥"} α`;
    return {
      code: "conclusion",
      message: style.words.decisions.verdict(comparison, rejects, alpha),
    };
  });
}

const mostUnknownNamed = 8;

/** Returns the notices on what cannot be found, and on which further values would help most. */
export function givenNotices(deduction: Deduction, setting: Setting<Basics>): GivenNotice[] {
  const words = setting.style.words.homework;
  const listed = (names: string[]): string[] => {
    const all = names.map((name) => readerName(name, setting));
    if (all.length <= mostUnknownNamed + 1) return all;
    return [...all.slice(0, mostUnknownNamed), words.others(all.length - mostUnknownNamed)];
  };
  const { unknown, outOfReach, signOfRIsOpen, unlocks } = deduction;
  const unlock = ({ names, gives }: Deduction["unlocks"][number]): string =>
    unknown.every((name) => names.includes(name) || gives.includes(name))
      ? words.unlockAll(listed(names))
      : words.unlock(listed(names), listed(gives));
  return [
    ...when(unknown.length > 0, "unknown", words.unknown(listed(unknown))),
    ...when(outOfReach.length > 0, "outOfReach", words.outOfReach(listed(outOfReach))),
    ...when(signOfRIsOpen, "signOfR", words.signOfR),
    ...unlocks.flatMap((each) => when(true, "unlock", unlock(each))),
  ];
}
