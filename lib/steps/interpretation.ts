// The sentences that interpret a solution's results, in the names of the data's variables.
// Each function returns an empty string if the model gives it nothing true to say.
import type { Meaning, Prediction, Predictions, Report } from "../../wasm/workspace.js";
import { percentage } from "../numbers/numerals.js";
import { coefficientOf, idOf } from "../numbers/quantities.js";
import type { Tested } from "../phrasing/subject.js";
import { Cells, paragraph } from "../tables/cells.js";
import { conditionsOf, effectSentence } from "../tables/effect.js";
import { medians } from "../tables/predictions.js";
import { interceptLast, mostTermsShown } from "./estimation.js";
import { type Item, onlyIf, textAbout } from "./items.js";
import type { Setting } from "./setting.js";

/**
 * Returns r if the solution may describe its direction and strength, and otherwise null. That needs
 * a simple linear regression with a numeric predictor and more than two points.
 */
function describedCorrelation({ plan, report }: Setting): number | null {
  const isPlotted =
    plan.shape === "line" && report.categories.length === 0 && report.rowsUsed !== 2;
  return isPlotted ? report.summary.r : null;
}

export function aboutScatterplot(setting: Setting): Item[] {
  const { style } = setting;
  const words = style.words.meanings;
  const r = describedCorrelation(setting);
  const subject = setting.subject();
  return onlyIf(
    r !== null,
    textAbout([idOf("decidingRow"), idOf("curvature")], ([row, curvature]) => {
      if (row?.value) return words.decidedBy(subject, row.value);
      const share = curvature?.value ?? null;
      return paragraph(
        [
          words.scatterplot(subject, r ?? 0, share !== null),
          share !== null && words.curved(subject, style.text(percentage(share))),
        ],
        style,
      );
    }),
  );
}

export function aboutCorrelation(setting: Setting): string {
  const { report, style } = setting;
  const r = describedCorrelation(setting);
  const shown = new Cells(report, style).summary("r").text;
  return r === null ? "" : style.words.meanings.correlation(setting.subject(), r, shown);
}

export function aboutCoefficient(meaning: Meaning, setting: Setting): string {
  const { report, style } = setting;
  const words = style.words.meanings;
  const subject = setting.subject({ term: meaning.term });
  const effect = effectSentence(meaning, report, style);
  if (effect) return effect;
  const where = conditionsOf(meaning, style);
  const value = style.number(meaning.amount);
  if (where.length === 0) return words.mean(subject, value);
  const hasNumbers = meaning.where.some(({ level }) => level === null);
  return paragraph([words.predicts(subject, where, value), hasNumbers && words.onlyNear], style);
}

/** Returns a paragraph for each coefficient that has a plain meaning, with the intercept's last. */
export function aboutCoefficients(setting: Setting): string[] {
  const { plan, report, style } = setting;
  const words = style.words.meanings;
  const shown = interceptLast(plan.terms.slice(0, mostTermsShown));
  const meanings = shown.flatMap((term) =>
    report.meanings.ofTerms.filter((each) => each.term === term),
  );
  const unexplained = shown
    .filter((term) => term > 0 && !meanings.some((meaning) => meaning.term === term))
    .map((term) => setting.subject({ term }).x);
  return [
    report.meanings.throughOrigin ? words.throughOrigin(report.responseName) : "",
    ...meanings.map((meaning) => aboutCoefficient(meaning, setting)),
    unexplained.length > 0 ? words.notInterpreted(style.words.nameList(unexplained)) : "",
    report.summary.dfModel > 0 ? words.notCause : "",
  ];
}

export function aboutRSquared({ report, style }: Setting): string {
  const { rSquared } = report.summary;
  if (rSquared === null) return "";
  const percent = style.text(percentage(rSquared));
  return style.words.rSquaredMeaning(percent, report.responseName, report.intercept);
}

export function aboutSigma(setting: Setting): string {
  const { report, style } = setting;
  const { sigma } = report.summary;
  return sigma ? style.words.meanings.sigma(setting.subject(), style.number(sigma)) : "";
}

/** Says whether a coefficient's t test is a test of an association or of two groups' difference. */
export function testedBy(term: number, report: Report): Tested {
  const { meanings } = report;
  const meaning = meanings.ofTerms.find((each) => each.term === term);
  const [move, second] = meaning?.moves ?? [];
  if (!meaning || !move || second || meaning.where.length > 0 || !meanings.spansConstant)
    return { is: "coefficient", x: "", givenOthers: false };
  const is = move.by === "group" ? "difference" : "association";
  const groups: [string, string] = [move.to.join(":"), move.from.join(":")];
  // The association is with the term as it is fitted, such as log(hours), and not with hours itself.
  const x = is === "difference" ? move.names.join(":") : (coefficientOf(report, term)?.name ?? "");
  return { is, x, givenOthers: meaning.othersAreHeld, groups };
}

export function aboutInterval(term: number, setting: Setting): string {
  const { report, style } = setting;
  const coefficient = coefficientOf(report, term);
  if (!coefficient || coefficient.lower === null || coefficient.upper === null) return "";
  // After a perfect fit the interval is a single point, which is no statement of confidence.
  if (coefficient.lower === coefficient.upper) return "";
  const limit = (key: "lower" | "upper"): string =>
    new Cells(report, style).figure(coefficient, key, key, { term }).text;
  return style.words.meanings.interval(setting.subject({ term }), limit("lower"), limit("upper"));
}

/**
 * Returns the sentences that interpret one prediction. `row` is its position among the new
 * observations, counted from 1.
 */
export function aboutPrediction(
  prediction: Prediction,
  row: number,
  { columns, meanOf, medianOf }: Predictions,
  setting: Setting,
): string {
  const { report, style } = setting;
  if (prediction.fit === null) return "";
  const words = style.words.meanings;
  const cells = new Cells(report, style);
  const subject = setting.subject();
  const limits = (
    ...keys: ["meanLower", "meanUpper"] | ["newLower", "newUpper"]
  ): [string, string] => {
    const [lower = "", upper = ""] = keys.map(
      (key) => cells.figure(prediction, key, key, { row }).text,
    );
    return [lower, upper];
  };
  const value = cells.figure(prediction, "fit", "prediction", { row }).text;
  const median = (key: (typeof medians)[number]): string =>
    cells.figure(prediction, key, "median", { row, other: medians.indexOf(key) }).text;
  const where = columns.map((name, i): [string, string] => [name, prediction.at[i] ?? ""]);
  const outside = style.words.nameList(prediction.extrapolated);
  return paragraph(
    [
      where.length > 0 ? words.predicts(subject, where, value) : words.mean(subject, value),
      prediction.meanLower !== prediction.meanUpper &&
        words.meanInterval(subject, ...limits("meanLower", "meanUpper")),
      prediction.newLower !== prediction.newUpper &&
        words.newInterval(subject, ...limits("newLower", "newUpper"), meanOf),
      medianOf !== null && prediction.median !== null && words.median(medianOf, median("median")),
      prediction.medianLower !== prediction.medianUpper &&
        words.medianInterval(median("medianLower"), median("medianUpper")),
      outside !== "" && style.words.predictions.extrapolated(outside),
    ],
    style,
  );
}
