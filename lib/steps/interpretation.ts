// What the figures say, in the data's own names.
import type { Coefficient, Meaning, Report, Summary } from "../../wasm/workspace.js";
import { percentage } from "../numbers/numerals.js";
import { coefficientOf } from "../numbers/quantities.js";
import type { Subject, Tested, TestOutcome } from "../phrasing/subject.js";
import { Cells } from "../tables/cells.js";
import { conditionsOf, effectSentence } from "../tables/effect.js";
import { levelPercent } from "../tables/fit.js";
import { mostTermsShown } from "./estimation.js";
import type { Setting } from "./setting.js";

function verdictOf(
  test: Coefficient | Summary,
  { report, style }: Setting,
): TestOutcome | undefined {
  if (test.p === null) return undefined;
  const alpha = Number((1 - report.level).toFixed(14));
  return {
    p: new Cells(report, style).figure(test, "p", "p").text,
    alpha: levelPercent(alpha, style),
    rejects: test.p < alpha,
  };
}

function meaningSentences(
  meaning: Meaning,
  subject: Subject,
  { report, style }: Setting,
): string[] {
  const words = style.words.meanings;
  const effect = effectSentence(meaning, report, style);
  if (effect) return [effect];
  const where = conditionsOf(meaning, style);
  const value = style.number(meaning.amount);
  if (where.length === 0) return [words.mean(subject, value)];
  const hasNumbers = meaning.where.some(({ level }) => level === null);
  return [words.predicts(subject, where, value), hasNumbers ? words.onlyNear : ""];
}

/** What a coefficient's test is a test of, if more can be said than that it is not 0. */
function testedBy(meaning: Meaning | undefined, { meanings }: Report): Tested {
  const [move, second] = meaning?.moves ?? [];
  if (!meaning || !move || second || meaning.where.length > 0 || !meanings.spansConstant)
    return { is: "coefficient", x: "", givenOthers: false };
  const is = move.by === "group" ? "difference" : "association";
  return { is, x: move.names.join(), givenOthers: meaning.othersAreHeld };
}

function aboutCoefficient(term: number, coefficient: Coefficient, setting: Setting): string {
  const { style, report } = setting;
  const words = style.words.meanings;
  const subject = setting.subject({ term });
  const { lower, upper } = coefficient;
  const meaning = report.meanings.ofTerms.find((each) => each.term === term);
  const verdict = verdictOf(coefficient, setting);
  const bound = (key: "lower" | "upper"): string =>
    new Cells(report, style).figure(coefficient, key, key, { term }).text;
  return [
    ...(meaning ? meaningSentences(meaning, subject, setting) : []),
    verdict && lower !== null && upper !== null
      ? words.interval(subject, bound("lower"), bound("upper"))
      : "",
    verdict ? words.tTest(subject, verdict, testedBy(meaning, report)) : "",
  ]
    .filter(Boolean)
    .join(style.words.betweenSentences);
}

export function interpretation(setting: Setting): string[] {
  const { report, plan, style } = setting;
  const { summary } = report;
  const words = style.words.meanings;
  const response = report.responseName;
  const shown = plan.terms.slice(0, mostTermsShown);
  const verdict = verdictOf(summary, setting);
  return [
    report.meanings.throughOrigin ? words.throughOrigin(response) : "",
    ...[...shown.filter(Boolean), ...shown.filter((term) => term === 0)].map((term) => {
      const coefficient = coefficientOf(report, term);
      return coefficient ? aboutCoefficient(term, coefficient, setting) : "";
    }),
    summary.rSquared === null
      ? ""
      : style.words.rSquaredMeaning(
          style.text(percentage(summary.rSquared)),
          response,
          report.intercept,
        ),
    summary.sigma ? words.sigma(setting.subject(), style.number(summary.sigma)) : "",
    verdict ? words.fTest(setting.subject(), verdict) : "",
    summary.dfModel > 0 ? words.notCause : "",
  ].filter(Boolean);
}
