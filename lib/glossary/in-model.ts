// For each concept, the sentences that say what it means for one fitted model. A sentence that
// would not be true of that model is left out.
import type { Kind, Rule } from "../../wasm/workspace.js";
import type { Concept } from "../languages/en/glossary.js";
import { percentage } from "../numbers/numerals.js";
import { idOf } from "../numbers/quantities.js";
import { conditionsOf } from "../tables/effect.js";
import { equationText } from "../tables/equation.js";
import { levelPercent } from "../tables/fit.js";
import { flaggedText } from "../tables/influence.js";
import { isTooSmallToTest } from "../tables/verdicts.js";
import type { Illustration } from "./illustration.js";

/**
 * The sentences of a glossary entry, in order. An element that is not a string stands for a
 * sentence that does not apply to this model.
 */
type Sentences = (string | false | null | undefined)[];

const mostTermsInEquation = 6;

const weighted = (m: Illustration): string | false => m.isWeighted && m.words.weighted;

const robust = ({ report, words }: Illustration): string | null =>
  report.robust && words.robust(report.robust.toUpperCase());

const namedSum = ({ style, cells }: Illustration, sum: "total" | "model" | "residual"): string =>
  `${style.sums[sum]} = ${cells.sum(sum).text}`;

const estimatedCount = (m: Illustration): string =>
  String(m.report.coefficients.filter(({ estimate }) => estimate !== null).length);

const conditions = (pairs: (readonly [string, string])[], m: Illustration): string =>
  pairs.map(([name, value]) => `${name} = ${value}`).join(m.words.betweenConditions);

/**
 * Returns `sentences`, followed by a caveat if the sums of squares are weighted, or are measured
 * from 0 because the model has no intercept.
 */
function aboutSums(m: Illustration, ...sentences: string[]): Sentences {
  if (m.report.summary.ssTotal === null) return [];
  return [...sentences, !m.report.intercept && m.words.fromZero, weighted(m)];
}

const explained = (m: Illustration): string =>
  m.words.ssModel(namedSum(m, "model"), namedSum(m, "total"));

function intercept(m: Illustration): Sentences {
  const { report, words, style } = m;
  if (!report.intercept) return [words.noIntercept];
  const [coefficient] = report.coefficients;
  if (!coefficient || coefficient.estimate === null) return [];
  const meaning = report.meanings.ofTerms.find(({ term }) => term === 0);
  return [
    words.intercept(m.figureOf({ ...coefficient, column: 0 }, "estimate")),
    meaning?.moves.length === 0 &&
      meaning.where.length > 0 &&
      words.predictionAt(
        conditions(conditionsOf(meaning, style), m),
        m.y,
        style.number(meaning.amount),
      ),
  ];
}

function firstObservation(m: Illustration, withResidual: boolean): Sentences {
  const { firstRows } = m.model;
  const [row] = firstRows.row;
  if (row === undefined) return [];
  const text = (values: number[], kind: Kind): string =>
    m.cells.value(values[0], idOf(kind, { row })).text;
  return [
    m.words.fitted(row, m.y, text(firstRows.fitted, "fitted"), text(firstRows.observed, "y")),
    withResidual && m.words.residual(text(firstRows.residual, "residual")),
  ];
}

function correlation(m: Illustration): Sentences {
  const { report, slopes } = m;
  const [slope] = slopes;
  const { r } = report.summary;
  if (!report.intercept || r === null) return [];
  // With several predictors the report's r is the multiple correlation, which has no sign.
  if (slopes.length > 1) return [m.words.multipleCorrelation(m.y, m.summary("r")), weighted(m)];
  if (!slope || report.categories.length > 0) return [];
  return [m.words.correlation(slope.name, m.y, m.summary("r"), Math.sign(r)), weighted(m)];
}

/** Gives the sentence about the example coefficient's t test, if that test could be made. */
function aboutT(
  m: Illustration,
  say: (x: string, t: string, p: string, rejects: boolean) => string,
): Sentences {
  const { example } = m;
  if (!example || example.p === null || example.t === null) return [];
  const [t, p] = [m.figureOf(example, "t"), m.figureOf(example, "p")];
  return [say(example.name, t, p, m.rejects(example.p)), robust(m)];
}

function fTest(m: Illustration): Sentences {
  const { p, f } = m.report.summary;
  // The overall F test stays classical, so its conclusion could contradict the robust t tests.
  if (p === null || f === null || m.report.robust) return [];
  return [
    m.words.fTest(m.y, m.summary("f"), m.summary("p"), m.alpha, m.rejects(p)),
    !m.report.intercept && m.words.fromZero,
  ];
}

function significance(m: Illustration): Sentences {
  const named = (rejects: boolean): string =>
    m.names(
      m.slopes.flatMap(({ name, p }) => (p !== null && m.rejects(p) === rejects ? name : [])),
    );
  const [yes, no] = [named(true), named(false)];
  return [yes && m.words.significant(m.alpha, yes), no && m.words.notSignificant(m.alpha, no)];
}

/** Interprets an interval of the first prediction that the user has asked for, if there is one. */
function interval(m: Illustration, of: "mean" | "new"): Sentences {
  const { predictions } = m.model.findings;
  const first = predictions?.rows[0];
  // The sentence describes an ordinary interval, so it is skipped for simultaneous intervals and
  // for a prediction of the mean of several new observations.
  if (!predictions || !first || predictions.joint || predictions.meanOf > 1) return [];
  const [lower, upper] = ([`${of}Lower`, `${of}Upper`] as const).map((key) =>
    m.cells.figure(first, key, key, { row: 1 }),
  );
  const { columns } = predictions;
  if (!lower?.numeral || !upper?.numeral || columns.length === 0) return [];
  const where = conditions(
    columns.map((name, i) => [name, first.at[i] ?? ""]),
    m,
  );
  const say = of === "mean" ? m.words.meanInterval : m.words.predictionInterval;
  return [say(levelPercent(m.report.level, m.style), where, m.y, lower.text, upper.text)];
}

function extrapolation({ model: { scatter }, report, words, style }: Illustration): Sentences {
  // The range of x is quoted only if the scatterplot's data has every observation. A long table's
  // points are thinned, and may then lack the smallest and largest x.
  const isWhole = scatter.x.length === report.rowsUsed;
  if (!isWhole || !scatter.predictor || scatter.xIsDate || report.categories.length > 0) return [];
  const sorted = scatter.x.toSorted((a, b) => a - b);
  const [least = 0, most = 0] = [sorted[0], sorted.at(-1)];
  return [words.range(scatter.predictor, style.number(least), style.number(most))];
}

/** Reports a test of an assumption, or says that the sample is too small to rely on one. */
function tested(
  m: Illustration,
  test: { p: number | null; log10P: number | null } | undefined,
  say: (p: string, alpha: string, rejects: boolean) => string,
): Sentences {
  if (!m.report.summary.sigma) return [];
  if (isTooSmallToTest(m.report)) return [m.words.smallSample(m.summary("n"))];
  if (!test || test.p === null) return [];
  const { text } = m.cells.value(test.p, idOf("p"), undefined, test.log10P);
  return [say(text, m.alpha, m.rejects(test.p))];
}

function durbinWatson(m: Illustration): Sentences {
  const test = m.model.findings.checks?.durbinWatson;
  if (!test || test.statistic === null) return [];
  return [
    m.words.durbinWatson(m.cells.figure(test, "statistic", "durbinWatson").text),
    test.hasLaggedResponse && m.words.laggedResponse,
  ];
}

function multicollinearity(m: Illustration): Sentences {
  const { report, words } = m;
  const aliased = report.coefficients.filter(({ reasons }) => reasons.estimate === "aliased");
  if (aliased.length > 0) return [words.aliased(m.names(aliased.map(({ name }) => name)))];
  if (m.slopes.length === 1) return [words.onePredictor];
  const factors = m.model.findings.checks?.vif ?? [];
  // The generalized VIF of a term with several columns is on another scale than a plain VIF.
  if (factors.some(({ df, gvif }) => df > 1 || gvif === null)) return [];
  const [largest] = factors.toSorted((a, b) => (b.gvif ?? 0) - (a.gvif ?? 0));
  return [largest && words.largestVif(largest.name, m.cells.figure(largest, "gvif", "gvif").text)];
}

/** Says which rows exceed the cutoff of one rule for unusual observations. */
function flagged(
  m: Illustration,
  rule: Rule,
  say: (cutoff: string, rows: string) => string,
): Sentences {
  const found = m.model.findings.unusual?.rules.find((each) => each.rule === rule);
  if (!found || found.cutoff === null || !m.report.summary.sigma) return [];
  return [say(m.cells.figure(found, "cutoff", "cutoff").text, flaggedText(found, m.style))];
}

function influence(m: Illustration): Sentences {
  const decisive = m.model.findings.unusual?.ofLeverageOne.join(m.style.words.betweenItems);
  // Cook's distance is undefined at a leverage of 1, so "none is above the cutoff" would mislead.
  if (decisive) return [m.words.leverageOne(decisive)];
  return flagged(m, "cooksDistance", m.words.cooksDistance);
}

function elasticity(m: Illustration): Sentences {
  const { example, report } = m;
  const index = report.coefficients.findIndex(({ term }) => term === example?.term);
  const measures = m.model.findings.measures?.coefficients[index];
  const [column] = example?.variables[0]?.columns ?? [];
  if (!measures || measures.elasticity === null || column === undefined) return [];
  return [m.words.elasticity(column, m.cells.figure(measures, "elasticity", "elasticity").text)];
}

function mape(m: Illustration): Sentences {
  const { measures } = m.model.findings;
  const key = "meanApproximationError";
  // The mean absolute percentage error is not quoted for a logged response, because a percentage of
  // log y changes with the units of y.
  if (!measures || measures[key] === null || m.report.meanings.logged !== null) return [];
  return [m.words.mape(m.y, m.cells.figure(measures, key, key).text)];
}

export const sentencesAbout: Partial<Record<Concept, (m: Illustration) => Sentences>> = {
  regression: ({ report, words, style, slopes }) => [
    slopes.length <= mostTermsInEquation && words.equation(equationText(report, style)),
  ],
  response: (m) => [m.words.response(m.y)],
  predictor: (m) => [
    m.predictors.length > 0 && m.words.predictors(m.names(m.predictors), m.predictors.length),
  ],
  sampleSize: (m) => [m.words.sampleSize(m.summary("n"))],
  leastSquares: (m) =>
    m.report.summary.ssResidual ? [m.words.leastSquares(m.summary("ssResidual")), weighted(m)] : [],
  slope: (m) => m.effects(() => true),
  intercept,
  fitted: (m) => firstObservation(m, false),
  residual: (m) => firstObservation(m, true),
  errorTerm: (m) => [
    !(m.isWeighted || m.report.robust) &&
      m.report.summary.sigma !== null &&
      m.words.errorSpread(m.summary("sigma")),
  ],
  mean: (m) =>
    m.report.intercept && m.model.totals.centre !== null
      ? [m.words.mean(m.y, m.cells.figure(m.model.totals, "centre", "meanY").text), weighted(m)]
      : [],
  // With several predictors there is no one r to quote, only a matrix of them.
  correlation: (m) => (m.slopes.length > 1 ? [] : correlation(m)),
  multipleCorrelation: (m) => (m.slopes.length > 1 ? correlation(m) : []),
  causation: (m) => [m.predictors.length > 0 && m.words.causation(m.y, m.names(m.predictors))],
  confounding: (m) => [m.predictors.length > 0 && m.words.confounding(m.names(m.predictors))],
  ssTotal: (m) => aboutSums(m, m.words.ssTotal(m.y, namedSum(m, "total"))),
  ssModel: (m) => aboutSums(m, explained(m)),
  ssResidual: (m) =>
    aboutSums(m, m.words.ssResidual(namedSum(m, "residual"), namedSum(m, "total"))),
  anova: (m) => aboutSums(m, explained(m)),
  degreesOfFreedom: (m) => [
    m.words.degreesOfFreedom(m.summary("n"), estimatedCount(m), m.summary("dfResidual")),
  ],
  meanSquare: (m) => [
    m.report.summary.msResidual !== null &&
      m.words.meanSquare(m.style.sums.residual, m.summary("dfResidual"), m.summary("msResidual")),
  ],
  sigma: (m) => {
    if (!m.report.summary.sigma) return [];
    const s = m.summary("sigma");
    return [m.isWeighted ? m.words.weightedSigma(s) : m.words.sigma(m.y, s)];
  },
  rSquared: (m) => {
    const { summary, intercept } = m.report;
    if (summary.rSquared === null) return [];
    const percent = m.style.text(percentage(summary.rSquared));
    return [m.style.words.rSquaredMeaning(percent, m.y, intercept), weighted(m)];
  },
  adjRSquared: (m) => [
    m.report.summary.adjRSquared !== null &&
      m.words.adjRSquared(m.summary("rSquared"), m.summary("adjRSquared")),
  ],
  standardError: (m) => {
    const { example } = m;
    if (!example || example.stdError === null) return [];
    const [estimate, error] = [m.figureOf(example, "estimate"), m.figureOf(example, "stdError")];
    return [m.words.standardError(example.name, estimate, error), robust(m)];
  },
  hypotheses: (m) => aboutT(m, (x) => m.words.hypotheses(x)).slice(0, 1),
  significance,
  errorTypes: (m) =>
    aboutT(m, (x, _t, _p, rejects) => m.words.errorType(x, m.alpha, rejects)).slice(0, 1),
  // With one slope, the ANOVA table's p-value is the same as that slope's.
  pValue: (m) => [...aboutT(m, m.words.pValue), ...(m.slopes.length > 1 ? fTest(m) : [])],
  criticalValue: (m) => {
    const { measures } = m.model.findings;
    if (!measures || measures.criticalT === null) return [];
    const { text } = m.cells.figure(measures, "criticalT", "critical");
    return [m.words.criticalValue(m.alpha, m.summary("dfResidual"), text)];
  },
  tTest: (m) => aboutT(m, (x, t, p, rejects) => m.words.tTest(x, t, p, m.alpha, rejects)),
  fTest,
  confidenceInterval: (m) => {
    const { example } = m;
    if (!example?.stdError || example.lower === null) return [];
    const percent = levelPercent(m.report.level, m.style);
    const [lower, upper] = [m.figureOf(example, "lower"), m.figureOf(example, "upper")];
    return [m.words.confidenceInterval(percent, example.name, lower, upper), robust(m)];
  },
  meanInterval: (m) => interval(m, "mean"),
  predictionInterval: (m) => interval(m, "new"),
  extrapolation,
  linearity: (m) => tested(m, m.model.findings.lackOfFit, m.words.lackOfFit),
  independence: (m) =>
    m.report.summary.sigma && isTooSmallToTest(m.report)
      ? [m.words.smallSample(m.summary("n"))]
      : durbinWatson(m),
  constantVariance: (m) => [
    ...tested(m, m.model.findings.spreads?.[0]?.decision, m.words.breuschPagan),
    m.isWeighted && m.words.weightedVariance,
    robust(m),
  ],
  normality: (m) => tested(m, m.model.findings.checks?.shapiroWilk, m.words.shapiroWilk),
  multicollinearity,
  vif: multicollinearity,
  influence,
  outlier: (m) => (m.isWeighted ? [] : flagged(m, "residual", m.words.outliers)),
  leverage: (m) => flagged(m, "leverage", m.words.leverage),
  durbinWatson,
  dummy: (m) => [
    ...m.report.categories
      .filter(({ hasBaseline }) => hasBaseline)
      .map(({ name, levels: [level = ""] }) => m.words.reference(name, level)),
    ...m.effects(({ moves }) => moves.length === 1 && moves[0]?.by === "group"),
  ],
  interaction: (m) => m.effects(({ moves }) => moves.length > 1),
  transformation: ({ report: { meanings }, words, y }) => [
    meanings.logged !== null && words.logged(y, meanings.logged),
  ],
  standardizedCoefficient: ({ example, words, cells }) => [
    example &&
      example.standardized !== null &&
      words.standardizedCoefficient(
        example.name,
        cells.figure(example, "standardized", "standardizedEstimate").text,
      ),
  ],
  overfitting: (m) => [m.words.size(estimatedCount(m), m.summary("n"))],
  informationCriteria: (m) => [
    m.report.summary.aic !== null &&
      m.words.informationCriteria(m.summary("aic"), m.summary("bic")),
  ],
  weights: ({ report: { weights }, style }) => [
    weights && style.words.model.weightedBy(weights.name, weights.frequencies),
  ],
  robustErrors: (m) => [robust(m)],
  elasticity,
  mape,
};
