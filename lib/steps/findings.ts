// The sections of a solution that appear only when they are asked for.
import type { Kind, Report } from "../../wasm/workspace.js";
import {
  decisionIndex,
  type Findings,
  influenceMeasures,
  testIndex,
} from "../analysis/findings.js";
import type { Style } from "../languages/style.js";
import type { At } from "../numbers/quantities.js";
import { type StatedTest, statedSpread, statedTests, verdictOf } from "../tables/decisions.js";
import { ownEquationText } from "../tables/measures.js";
import { hasMedian, predictionErrors, predictionLimits } from "../tables/predictions.js";
import { mostTermsShown } from "./estimation.js";
import { briefStep, type Column, grid, heading, type Item, step, text } from "./items.js";
import type { Setting } from "./setting.js";

const mostPredictionsShown = 3;

const steps = (kinds: Kind[], at: At = {}): Item[] => kinds.map((kind) => step(kind, at));
const nestedTest = (at: At): Item[] => steps(["testSs", "testF", "testP"], at);
const section = (title: string, items: Item[]): Item[] =>
  items.length > 0 ? [heading(title), ...items] : [];

function decisions({ tableTests }: Findings, { report, style }: Setting): Item[] {
  const tests = tableTests ? statedTests(report, tableTests, style) : [];
  return section(
    style.words.decisions.title,
    [...tests.slice(0, -2).slice(0, mostTermsShown), ...tests.slice(-2)].flatMap((test) =>
      decided(test, report, style),
    ),
  );
}

function decided(
  { name, hypotheses, decision, ids }: StatedTest,
  report: Report,
  style: Style,
): Item[] {
  const { runInTitle, betweenSentences } = style.words;
  return [
    text(`${runInTitle(name)}${betweenSentences}H₀: ${hypotheses[0]}; H₁: ${hypotheses[1]}`),
    ...[ids.statistic, ids.critical, ids.p].map((id) => briefStep(id.kind, id)),
    ...verdictOf(decision, report, style).map(text),
  ];
}

function ownUnits(findings: Findings, { report, style }: Setting): Item[] {
  const own = findings.ownUnits;
  if (!own || report.meanings.logged === null) return [];
  return section(style.words.ownUnits.title, [
    ...(report.intercept ? [step("ownConstant")] : []),
    text(ownEquationText(report, own, style)),
    ...steps(["ownSsResidual", "ownRSquared", "correlationIndex", "ownApproximationError"]),
  ]);
}

function diagnostics({ anova, checks, spreads = [] }: Findings, setting: Setting): Item[] {
  if (!anova || !checks) return [];
  const { report, style, plan } = setting;
  const { words } = style;
  const terms = anova.typeI.slice(0, mostTermsShown).map((_, term) => term);
  const slopes = plan.terms.filter(Boolean).slice(0, mostTermsShown);
  const columns = influenceMeasures.map((kind): Column => [kind]);
  const first = { row: plan.rows[0] ?? 0, term: setting.slope };
  return [
    ...section(
      words.terms.title(words.terms.types.typeI),
      terms.flatMap((term) => nestedTest({ term, other: testIndex.typeI })),
    ),
    ...section(words.lackOfFit.title, [
      step("largerSs", { other: testIndex.lackOfFit }),
      ...nestedTest({ other: testIndex.lackOfFit }),
    ]),
    ...section(
      words.measures.title,
      slopes.flatMap((term) => steps(["standardizedEstimate", "partialR", "elasticity"], { term })),
    ),
    ...section(
      words.criteria.title,
      steps(["meanApproximationError", "logLik", "aic", "bic", "press"]),
    ),
    ...section(words.influence.title, [
      ...steps([...influenceMeasures], { row: first.row }),
      step("dfbetas", first),
      grid(words.influence.title, columns, {}, setting),
    ]),
    ...section(
      words.assumptions.spreadTitle,
      spreads
        .filter(({ decision }) => decision.statistic !== null)
        .flatMap((test) => decided(statedSpread(report, test, style), report, style)),
    ),
    ...section(words.assumptions.title, [
      ...steps(["shapiroWilk", "shapiroWilkP", "durbinWatson", "durbinWatsonP"]),
      ...[0, 1].map((other) => step("durbinWatsonBound", { other })),
    ]),
    ...section(
      words.inflation.title,
      terms.length > 1 ? terms.map((term) => step("gvif", { term })) : [],
    ),
  ];
}

function predicted({ predictions }: Findings): Item[] {
  if (!predictions) return [];
  const multipliers = { bonferroni: [2], workingHotelling: [0, 1] };
  return [
    ...(predictions.joint ? multipliers[predictions.joint] : []).map((other) =>
      step("jointMultiplier", { other }),
    ),
    ...predictions.rows
      .slice(0, mostPredictionsShown)
      .flatMap((prediction, i) =>
        steps(
          [
            "prediction",
            "newLeverage",
            ...predictionErrors,
            ...predictionLimits,
            ...(hasMedian(prediction) ? (["median"] as const) : []),
          ],
          { row: i + 1 },
        ),
      ),
  ];
}

function calibrated({ inverse }: Findings): Item[] {
  if (!inverse) return [];
  const crossing: Kind[] = ["crossing", "crossingError", "crossingLower", "crossingUpper"];
  return [
    ...steps(["meanReading", ...crossing]),
    ...(inverse.xIntercept.estimate === null ? [] : steps(crossing.slice(0, 2), { other: 1 })),
    ...(inverse.detectionLimit === null ? [] : steps(["detectionLimit", "quantificationLimit"])),
  ];
}

export function findingSections(findings: Findings, setting: Setting): Item[] {
  const { report, style } = setting;
  const { words } = style;
  const { hypothesis, comparison } = findings;
  const restrictions = (hypothesis?.restrictions ?? []).flatMap((_, i) =>
    steps(["contrast", "contrastError", "contrastT"], { row: i + 1 }),
  );
  const verdict = hypothesis
    ? [
        ...steps(hypothesis.df > 1 ? ["hypothesisF", "hypothesisP"] : ["hypothesisP"]),
        step("decisionCritical", { other: decisionIndex.hypothesis }),
        ...verdictOf(hypothesis.decision, report, style).map(text),
      ]
    : [];
  return [
    ...ownUnits(findings, setting),
    ...decisions(findings, setting),
    ...diagnostics(findings, setting),
    ...section(words.hypothesis.title, [...restrictions, ...verdict]),
    ...section(
      words.comparison.partialF,
      comparison ? nestedTest({ other: testIndex.comparison }) : [],
    ),
    ...section(words.predictions.title, predicted(findings)),
    ...section(words.calibration.title, calibrated(findings)),
  ];
}
