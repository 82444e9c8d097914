// The sentences that answer each question of the Diagnostics tab. Each answer draws on all the
// tests that are shown under its question.
import type {
  BoxCox,
  Checks,
  NestedTest,
  Report,
  Rule,
  SpreadTest,
  Unusual,
} from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { paragraph } from "./cells.js";
import { alphaOf } from "./decisions.js";
import { orderCaveat } from "./diagnostics.js";
import { flaggedText } from "./influence.js";

// Textbooks commonly call multicollinearity moderate if a variance inflation factor is above 5, and
// serious if one is above 10.
const moderateInflation = 5;
const seriousInflation = 10;

const fewestForTests = 15;

/** Whether the sample is so small that tests of the assumptions would miss most violations. */
export const isTooSmallToTest = ({ summary }: Report): boolean => summary.n < fewestForTests;

export function shapeVerdict(
  report: Report,
  { p }: NestedTest,
  power: BoxCox | undefined,
  style: Style,
): string {
  const words = style.words.assumptions;
  // A limit of the Box-Cox interval is null if it lies outside the range of powers that was tried.
  const excludesOne = (power?.lower ?? 1) > 1 || (power?.upper ?? 1) < 1;
  return paragraph(
    [
      p === null ? words.byEye : words.aboutShape(p < alphaOf(report)),
      excludesOne && words.needsPower,
    ],
    style,
  );
}

/**
 * Says what the tests of constant variance find. The first of `tests` must be the one whose figures
 * the page shows beside the sentence.
 */
export function spreadVerdict(tests: SpreadTest[], style: Style): string {
  const words = style.words.assumptions;
  const made = tests.filter(({ decision }) => decision.rejects !== null);
  const rejecting = made.filter(({ decision }) => decision.rejects);
  const isClear =
    rejecting.length === 0 || (rejecting[0] === tests[0] && 2 * rejecting.length > made.length);
  if (isClear) return made.length > 0 ? words.aboutSpread(rejecting.length > 0) : "";
  const names = rejecting.map(({ kind }) => words.spreadTests[kind]).join("; ");
  return words.someReject(names, rejecting.length, made.length);
}

export function normalityVerdict(
  report: Report,
  { shapiroWilk: { p } }: Checks,
  style: Style,
): string {
  const words = style.words.assumptions;
  if (report.summary.dfResidual < 3) return words.tooFewRows;
  return p === null ? words.byQuantiles : words.aboutNormality(p < alphaOf(report));
}

export function independenceVerdict(report: Report, checks: Checks, style: Style): string {
  const { verdicts } = style.words.order;
  // The p-value tests for positive autocorrelation, so a value near 1 is evidence of negative
  // autocorrelation.
  const { p } = checks.durbinWatson;
  const found =
    p !== null && (p < alphaOf(report) ? "positive" : p > report.level ? "negative" : "none");
  return paragraph([found && verdicts[found], orderCaveat(checks, style)], style);
}

export function rowsVerdict({ rules, ofLeverageOne }: Unusual, style: Style): string {
  const words = style.words.unusual.verdicts;
  const beyond = (...names: Rule[]): string => {
    const flagged = rules.filter(({ rule }) => names.includes(rule));
    const longest = flagged.find(({ rows, count }) => count > rows.length);
    const rows = [...new Set(flagged.flatMap((each) => each.rows))].sort((a, b) => a - b);
    return flaggedText(longest ?? { rows, count: 0 }, style);
  };
  const findings = [
    [words.outlying, beyond("residual", "studentized")],
    [words.leverage, beyond("leverage")],
    [words.influential, beyond("cooksDistance")],
    [words.decisive, ofLeverageOne.join(style.words.betweenItems)],
  ] as const;
  const slight = beyond("dffits", "dfbetas");
  return (
    paragraph(
      findings.map(([say, rows]) => rows && say(rows)),
      style,
    ) || (slight ? words.slight(slight) : words.none)
  );
}

export function collinearityVerdict({ vif }: Checks, style: Style): string {
  const words = style.words.assumptions;
  const named = (isChosen: (term: Checks["vif"][number]) => boolean): string =>
    style.words.nameList(vif.filter(isChosen).map(({ name }) => name));
  // A term with `df` columns has a generalized VIF, which is compared with the limit raised to the
  // power `df`.
  const above = (limit: number): string => named(({ gvif, df }) => (gvif ?? 0) > limit ** df);
  const aliased = named(({ reasons }) => reasons.gvif === "aliased");
  if (aliased) return words.aliased(aliased);
  const serious = above(seriousInflation);
  return words.aboutInflation(serious || above(moderateInflation), serious !== "");
}
