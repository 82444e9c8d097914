// Turns the optional findings about a fit, such as tests and predictions, into tables.
import type { Report } from "../../wasm/workspace.js";
import { anovaTypes, type Findings } from "../analysis/findings.js";
import type { Style } from "../languages/style.js";
import { calibrationSheet } from "./calibration.js";
import type { Sheet } from "./cells.js";
import { familySheet, selectionSheet } from "./choices.js";
import { decisionsSheet, jointSheet, statedTests } from "./decisions.js";
import { descriptionSheets } from "./description.js";
import {
  boxCoxSheet,
  inflationSheet,
  normalitySheet,
  orderCaveat,
  orderSheet,
  spreadSheet,
} from "./diagnostics.js";
import { hypothesisSheet } from "./hypothesis.js";
import { unusualSheet } from "./influence.js";
import { criteriaSheet, ownEquationText, ownUnitsSheet, termMeasuresSheet } from "./measures.js";
import { comparisonSheets, lackOfFitSheet, termSheet } from "./nested.js";
import { predictionSheet } from "./predictions.js";
import { simulationSheets } from "./simulation.js";

const withNote = (sheet: Sheet, note: string): Sheet => ({
  ...sheet,
  notes: [...sheet.notes, note],
});

/** Returns the tables for all the findings that are present, leaving out any table without rows. */
export function findingSheets(report: Report, found: Findings, style: Style): Sheet[] {
  const { anova, checks, measures, ownUnits, tableTests } = found;
  return [
    found.describe && descriptionSheets(found.describe, style),
    ownUnits &&
      report.meanings.logged !== null &&
      withNote(ownUnitsSheet(report, ownUnits, style), ownEquationText(report, ownUnits, style)),
    tableTests &&
      decisionsSheet(
        style.words.decisions.title,
        report,
        statedTests(report, tableTests, style),
        style,
      ),
    found.jointIntervals && jointSheet(report, found.jointIntervals, 0, style),
    // With only one term, the Type I, II and III sums of squares are equal, so one table is enough.
    anova &&
      anovaTypes
        .slice(0, anova.typeI.length > 1 ? 3 : 1)
        .map((type) => termSheet(report, anova, type, style)),
    measures && [
      termMeasuresSheet(report, measures, style),
      criteriaSheet(report, measures, style, checks),
    ],
    found.lackOfFit && lackOfFitSheet(report, found.lackOfFit, style),
    found.spreads && spreadSheet(report, found.spreads, style),
    checks && [
      normalitySheet(report, checks, style),
      withNote(orderSheet(report, checks, style), orderCaveat(checks, style)),
      ...(checks.vif.length > 1 ? [inflationSheet(report, checks, style)] : []),
    ],
    found.unusual && unusualSheet(report, found.unusual, style),
    found.boxCox && boxCoxSheet(report, found.boxCox, style),
    found.hypothesis && hypothesisSheet(report, found.hypothesis, style),
    found.comparison && comparisonSheets(report, found.comparison, style),
    found.families && familySheet(found.families, style),
    found.selection && selectionSheet(report, found.selection, style),
    found.predictions && predictionSheet(report, found.predictions, style),
    found.simulate && simulationSheets(report, found.simulate, style),
    found.inverse && calibrationSheet(report, found.inverse, style),
  ]
    .flatMap((sheets) => sheets || [])
    .filter(({ body }) => body.length > 0);
}
