import type { Report } from "../../wasm/workspace.js";
import { anovaTypes, type Findings } from "../analysis/findings.js";
import type { Style } from "../languages/style.js";
import { type Sheet, withReasons } from "./cells.js";
import {
  assumptionSheet,
  criteriaSheet,
  inflationSheet,
  standardizedSheet,
} from "./diagnostics.js";
import { hypothesisSheet } from "./hypothesis.js";
import { comparisonSheets, lackOfFitSheet, termSheet } from "./nested.js";
import { predictionSheet } from "./predictions.js";

/** A table for each finding that there is. */
export function findingSheets(report: Report, findings: Findings, style: Style): Sheet[] {
  const { anova, lackOfFit, checks, predictions, hypothesis, comparison } = findings;
  return [
    // With one term, the three types are the same.
    anova &&
      anovaTypes
        .slice(0, anova.typeI.length > 1 ? 3 : 1)
        .map((type) => termSheet(report, anova, type, style)),
    lackOfFit && lackOfFitSheet(report, lackOfFit, style),
    checks && [
      standardizedSheet(report, style),
      criteriaSheet(report, style, checks),
      withReasons(assumptionSheet(report, checks, style)),
      ...(checks.vif.length > 1 ? [inflationSheet(report, checks, style)] : []),
    ],
    hypothesis && hypothesisSheet(report, hypothesis, style),
    comparison && comparisonSheets(report, comparison, style),
    predictions && predictionSheet(report, predictions, style),
  ]
    .flatMap((sheets) => sheets ?? [])
    .filter(({ body }) => body.length > 0);
}
