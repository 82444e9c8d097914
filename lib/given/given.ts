// An exercise without data, as its reader sees it.
import type {
  BookNotation,
  Deduction,
  GivenRequest,
  Quantity,
  SolvedStep,
} from "../../wasm/workspace.js";
import { type Choices, languages, type Style } from "../languages/style.js";
import { sumNotations } from "../maths/notation.js";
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
import { idOfName, symbolText, titleOf } from "./names.js";

export const notationOf = ({ sums, line }: Choices): BookNotation => ({
  modelSum: sumNotations[sums].model,
  residualSum: sumNotations[sums].residual,
  isSlopeA: line === "ax+b",
});

/** As the page reads given values: a comma is a decimal one where the language has it so. */
export const givenRequest = (text: string, level: number, choices: Choices): GivenRequest => ({
  text,
  level: level === defaultLevel ? null : level,
  decimalMark: languages[choices.language].usualMark === "comma" ? "comma" : null,
  notation: notationOf(choices),
});

/** An exercise's text, with the tests that options ask for. */
export function withTests(text: string, { hypothesis, alternative }: Options): string {
  return [
    text,
    hypothesis && `Hypothesis: ${hypothesis.replace(/\s*\n\s*/g, "; ")}`,
    alternative && `alternative=${alternative}`,
  ]
    .filter(Boolean)
    .join("\n");
}

const statedIn = ({ statements, printout }: Deduction, name: string): string | undefined =>
  [...statements, ...(printout?.statements ?? [])].find((stated) => stated.name === name)?.text;

export const quantityIn = ({ values }: Deduction, name: string): Quantity | undefined =>
  values.find((value) => value.name === name)?.quantity;

export const valueIn = (deduction: Deduction, name: string): number | null =>
  quantityIn(deduction, name)?.value ?? null;

/** The coefficients' indexes, of which there is always one slope. */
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

/** The fitted equation, once every coefficient is known. */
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
  // A count that comes out nearly whole has lost no digits, so the usual note would mislead.
  const { note: _, ...block } = stepBlock(step, setting);
  const { id } = step.result;
  const { asGiven, onlyGiven } = setting.style.words.printouts;
  if (isGiven) return { ...block, note: block.operands.length > 0 ? asGiven : onlyGiven };
  if (step.result.value === null) return stepBlock(step, setting);
  if (step.formula?.operation === "constant") return { ...block, meaning: [words.onePredictor] };
  // Where two quantities are simply equal, there is nothing to solve.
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
  // The two values may differ only in the last digit that was printed.
  const digits = Math.min(Math.max(style.digits, printed.text.replace(/\D/g, "").length), 15);
  const symbol = symbolText(idOfName(printed.name), setting);
  return style.words.printouts.disagrees(
    symbol,
    printed.text,
    style.text(significant(value, digits)),
  );
}

/** What a reader must know of how the text was read. */
export function readingNotices(deduction: Deduction, setting: Setting<Basics>): GivenNotice[] {
  const { printout, restsOnNotation, setAside, hasCollinearTerms } = deduction;
  const { style } = setting;
  const words = style.words.printouts;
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
    ...when(restsOnNotation, "byNotation", words.byNotation(style.sums.model, style.sums.residual)),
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

/** What cannot be known, and what would help. `label` gives a quantity's name for this reader. */
export function givenNotices(
  deduction: Deduction,
  style: Style,
  label: (name: string) => string,
): GivenNotice[] {
  const words = style.words.homework;
  const { unknown, outOfReach, signOfRIsOpen, unlocks } = deduction;
  const unlock = ({ names, gives }: Deduction["unlocks"][number]): string =>
    unknown.every((name) => names.includes(name) || gives.includes(name))
      ? words.unlockAll(names.map(label))
      : words.unlock(names.map(label), gives.map(label));
  return [
    ...when(unknown.length > 0, "unknown", words.unknown(unknown.map(label))),
    ...when(outOfReach.length > 0, "outOfReach", words.outOfReach(outOfReach.map(label))),
    ...when(signOfRIsOpen, "signOfR", words.signOfR),
    ...unlocks.flatMap((each) => when(true, "unlock", unlock(each))),
  ];
}
