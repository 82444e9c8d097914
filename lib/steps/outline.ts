// The order of a worked solution, which is the order in which a course teaches its parts.
import type { Findings } from "../analysis/findings.js";
import { termAt } from "../numbers/quantities.js";
import { noticeMessage } from "../tables/messages.js";
import { derivation } from "./derivation.js";
import { coefficients, mostTermsShown, sums } from "./estimation.js";
import { findingSections } from "./findings.js";
import { aboutCoefficients, aboutScatterplot } from "./interpretation.js";
import {
  briefStep,
  type Column,
  grid,
  type Item,
  onlyIf,
  section,
  step,
  steps,
  text,
} from "./items.js";
import type { Setting } from "./setting.js";
import {
  assumptions,
  coefficientTests,
  intervals,
  overallTest,
  testOfComparison,
  testOfCorrelation,
  testOfHypothesis,
} from "./tests.js";
import {
  analysisOfVariance,
  correlation,
  goodnessOfFit,
  residuals,
  sumsOfSquares,
} from "./variation.js";

function aboutWeights({ report: { weights }, style }: Setting): Item[] {
  return weights ? [text(style.words.solution.aboutWeights(weights.by, weights.frequencies))] : [];
}

function opening(setting: Setting): Item[] {
  const { report, style, symbols } = setting;
  const legend = report.coefficients
    .flatMap(({ name }, index) =>
      termAt(report, index) === 0 ? [] : { term: termAt(report, index), name },
    )
    .slice(0, 2 * mostTermsShown);
  return [
    text(
      style.words.solution.opening(
        setting.subject(),
        report.summary.n,
        legend.map(({ term, name }) => [symbols.of("x", { term }), name]),
      ),
    ),
    ...report.notices.map((notice) => text(noticeMessage(notice, style))),
    ...aboutWeights(setting),
  ];
}

function description(setting: Setting, findings: Findings): Item[] {
  const { method, plan, slope, style } = setting;
  const { headings, aboutSums } = style.words.solution;
  const hasTerms = plan.terms.length > 0;
  // Russian courses ask for the mean absolute percentage error and the elasticity with every
  // regression line. These steps are left out below if the diagnostics already show them.
  const staples = [step("meanApproximationError"), step("elasticity", { term: slope })];
  return [
    ...section(headings.sums[plan.shape], [
      ...aboutScatterplot(setting),
      ...onlyIf(hasTerms && plan.shape !== "mean", text(aboutSums(setting.subject()))),
      ...sums(setting, step),
    ]),
    ...section(
      headings.equation,
      onlyIf(hasTerms, ...coefficients(setting, step), ...aboutCoefficients(setting).map(text)),
    ),
    ...section(headings.correlation, correlation(setting)),
    ...section(headings.residuals, residuals(setting)),
    ...section(headings.squares, analysisOfVariance(setting)),
    ...section(headings.fit, [
      ...goodnessOfFit(setting),
      ...onlyIf(method === "means" && !findings.checks, ...staples),
    ]),
  ];
}

function inference(setting: Setting, { tableTests, hypothesis, comparison }: Findings): Item[] {
  const { method, plan, report, style } = setting;
  const { words } = style;
  const { headings } = words.solution;
  if (report.summary.dfResidual === 0 || plan.terms.length === 0) return [];
  const alternative = tableTests?.coefficients[0]?.alternative ?? "twoSided";
  const testsCorrelation =
    plan.shape === "line" && (method === "means" || tableTests !== undefined);
  return [
    ...section(headings.assumptions, assumptions(setting)),
    ...section(headings.fTest, overallTest(setting)),
    ...section(headings.tests, [
      ...coefficientTests(setting, alternative),
      ...(testsCorrelation ? testOfCorrelation(setting, alternative) : []),
    ]),
    ...section(words.hypothesis.title, hypothesis ? testOfHypothesis(hypothesis, setting) : []),
    ...section(words.comparison.title, comparison ? testOfComparison(comparison, setting) : []),
    ...section(headings.intervals, intervals(setting)),
  ];
}

export function solutionOutline(setting: Setting, findings: Findings = {}): Item[] {
  return [
    ...opening(setting),
    ...description(setting, findings),
    ...inference(setting, findings),
    ...findingSections(findings, setting),
    ...section(setting.style.words.solution.headings.why, derivation(setting)),
  ];
}

const squares: Column[] = [
  ["y", "sumY"],
  ["fitted", "sumFitted"],
  ["totalSquare", "ssTotal"],
  ["modelSquare", "ssModel"],
  ["residualSquare", "ssResidual"],
];

/**
 * Returns the short solution: only the arithmetic that a student would copy, from the means to R²,
 * without sentences.
 */
export function shortSolution(setting: Setting): Item[] {
  const { method, plan, slope, style } = setting;
  const isLine = plan.shape === "line";
  return [
    ...aboutWeights(setting),
    ...sums(setting, briefStep),
    ...coefficients(setting, briefStep),
    ...onlyIf(isLine, briefStep("r")),
    ...onlyIf(
      isLine && method !== "means",
      ...steps(["sdX", "sdY"], {}, briefStep),
      briefStep("slopeFromR", { term: slope }),
    ),
    ...onlyIf(method !== "means", grid(style.words.breakdown.title, squares, {}, setting)),
    ...sumsOfSquares(setting, briefStep),
    briefStep("rSquared"),
  ];
}
