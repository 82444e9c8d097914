// The parts of a worked solution that appear only when the reader has asked for their statistics.
import type { Anova, Checks, Kind, SpreadTest } from "../../wasm/workspace.js";
import { type Findings, influenceMeasures, testIndex } from "../analysis/findings.js";
import { statedSpread } from "../tables/decisions.js";
import { ownEquationText } from "../tables/measures.js";
import { hasMedian, predictionErrors, predictionLimits } from "../tables/predictions.js";
import { collinearityVerdict, independenceVerdict, normalityVerdict } from "../tables/verdicts.js";
import { mostTermsShown } from "./estimation.js";
import { aboutPrediction } from "./interpretation.js";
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
  titled,
} from "./items.js";
import type { Setting } from "./setting.js";
import { nestedTest, openingOf, writtenTest } from "./tests.js";

const mostPredictionsShown = 3;

function ownUnits(findings: Findings, { report, style }: Setting): Item[] {
  const own = findings.ownUnits;
  if (!own || report.meanings.logged === null) return [];
  return section(style.words.ownUnits.title, [
    ...(report.intercept ? [step("ownConstant")] : []),
    text(ownEquationText(report, own, style)),
    ...steps(["ownSsResidual", "ownRSquared", "correlationIndex", "ownApproximationError"]),
  ]);
}

function sequentialTests({ typeI }: Anova, setting: Setting): Item[] {
  const { decisions, meanings } = setting.style.words;
  return typeI.slice(0, mostTermsShown).flatMap(({ name, given }, term) => {
    const before = given.map((i) => typeI[i]?.name ?? "");
    return nestedTest(
      {
        name,
        hypotheses: decisions.ofTerm(name, before),
        conclusion: (outcome) => meanings.termTest(setting.subject(), outcome, name, before),
      },
      { term, other: testIndex.typeI },
      setting,
      term === 0 ? step : briefStep,
    );
  });
}

function lackOfFit(setting: Setting): Item[] {
  const { words } = setting.style;
  const at = { other: testIndex.lackOfFit };
  return nestedTest(
    {
      name: words.lackOfFit.title,
      hypotheses: words.decisions.ofLackOfFit(setting.report.responseName),
      working: [step("largerSs", at)],
      conclusion: (outcome) => words.meanings.lackOfFitTest(setting.report.responseName, outcome),
    },
    at,
    setting,
    step,
  );
}

function constantVariance(tests: SpreadTest[], setting: Setting): Item[] {
  const { report, style } = setting;
  return tests
    .filter(({ decision }) => decision.statistic !== null)
    .flatMap((test) =>
      writtenTest(
        {
          ...statedSpread(report, test, style),
          conclusion: (outcome) => style.words.meanings.varianceTest(setting.subject(), outcome),
        },
        setting,
        briefStep,
      ),
    );
}

function normalityAndIndependence(checks: Checks, { report, style }: Setting): Item[] {
  const { decisions, assumptions, order } = style.words;
  return [
    ...openingOf(assumptions.shapiroWilk, decisions.ofNormality, style),
    ...steps(["shapiroWilk", "shapiroWilkP"]),
    titled(decisions.conclusionTitle, text(normalityVerdict(report, checks, style))),
    ...openingOf(order.title, decisions.ofIndependence, style),
    step("durbinWatson"),
    ...[0, 1].map((other) => step("durbinWatsonBound", { other })),
    step("durbinWatsonP"),
    titled(decisions.conclusionTitle, text(independenceVerdict(report, checks, style))),
  ];
}

function diagnostics({ anova, checks, spreads = [] }: Findings, setting: Setting): Item[] {
  if (!anova || !checks) return [];
  const { style, plan } = setting;
  const { words } = style;
  const terms = anova.typeI.slice(0, mostTermsShown).map((_, term) => term);
  const slopes = plan.terms.filter(Boolean).slice(0, mostTermsShown);
  const columns = influenceMeasures.map((kind): Column => [kind]);
  const first = { row: plan.rows[0] ?? 0, term: setting.slope };
  return [
    // With one term, its sequential test is the F test of the whole model.
    ...section(
      words.terms.title(words.terms.types.typeI),
      terms.length > 1 ? sequentialTests(anova, setting) : [],
    ),
    ...section(words.lackOfFit.title, lackOfFit(setting)),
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
    ...section(words.assumptions.spreadTitle, constantVariance(spreads, setting)),
    ...section(words.assumptions.title, normalityAndIndependence(checks, setting)),
    ...section(
      words.inflation.title,
      onlyIf(
        terms.length > 1,
        ...terms.map((term) => step("gvif", { term })),
        text(collinearityVerdict(checks, style)),
      ),
    ),
  ];
}

function predicted({ predictions }: Findings, setting: Setting): Item[] {
  if (!predictions) return [];
  const multipliers = { bonferroni: [2], workingHotelling: [0, 1] };
  return [
    ...(predictions.joint ? multipliers[predictions.joint] : []).map((other) =>
      step("jointMultiplier", { other }),
    ),
    ...predictions.rows
      .slice(0, mostPredictionsShown)
      .flatMap((prediction, i) => [
        ...steps(
          [
            "prediction",
            "newLeverage",
            ...predictionErrors,
            ...predictionLimits,
            ...(hasMedian(prediction) ? (["median"] as const) : []),
          ],
          { row: i + 1 },
          i === 0 ? step : briefStep,
        ),
        ...(hasMedian(prediction) ? [1, 2] : []).map((other) =>
          briefStep("median", { row: i + 1, other }),
        ),
        text(aboutPrediction(prediction, i + 1, predictions, setting)),
      ]),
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
  const { words } = setting.style;
  return [
    ...section(words.predictions.title, predicted(findings, setting)),
    ...section(words.calibration.title, calibrated(findings)),
    ...ownUnits(findings, setting),
    ...diagnostics(findings, setting),
  ];
}
