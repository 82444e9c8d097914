// The parts of a worked solution that measure the fit: r, residuals, sums of squares and R².
import { paragraph } from "../tables/cells.js";
import { anovaSheet } from "../tables/fit.js";
import { aboutCorrelation, aboutRSquared, aboutSigma } from "./interpretation.js";
import {
  briefStep,
  type Column,
  grid,
  type Item,
  onlyIf,
  step,
  steps,
  table,
  text,
} from "./items.js";
import type { Setting } from "./setting.js";

function meaningOfRSquared(setting: Setting): Item {
  const share = aboutRSquared(setting);
  return text(
    share && paragraph([share, setting.style.words.solution.rSquaredRange], setting.style),
  );
}

/**
 * Returns the steps for r and R² of a simple linear regression, which need only the sums of the
 * data and no residuals. Other models get no steps here.
 */
export function correlation(setting: Setting): Item[] {
  return onlyIf(
    setting.plan.shape === "line",
    step("r"),
    text(aboutCorrelation(setting)),
    step("rSquaredFromR"),
    meaningOfRSquared(setting),
  );
}

export function residuals(setting: Setting): Item[] {
  const words = setting.style.words.solution;
  const columns: Column[] = [
    ["y", "sumY"],
    ["fitted", "sumFitted"],
    ["residual", "sumResidual"],
  ];
  return [
    ...steps(["fitted", "residual"], { row: setting.plan.rows[0] ?? 0 }),
    ...(setting.method === "means"
      ? [text(words.inWorkingTable)]
      : [text(words.everyRow), grid(words.headings.residuals, columns, {}, setting)]),
  ];
}

/** The three sums of squares, in the order in which the chosen method computes them. */
export function sumsOfSquares(setting: Setting, make = step): Item[] {
  if (setting.method === "means") return steps(["ssTotal", "ssResidual", "ssModel"], {}, make);
  return steps(["ssTotal", "ssModel", "ssResidual"], {}, make);
}

export function analysisOfVariance(setting: Setting): Item[] {
  const { report, style } = setting;
  const words = style.words.solution;
  return [
    ...sumsOfSquares(setting),
    ...onlyIf(setting.method !== "means", step("identity")),
    ...steps(["dfModel", "dfResidual", "dfTotal"]),
    ...onlyIf(report.summary.dfModel > 0, step("msModel")),
    step("msResidual"),
    text(words.anovaTable),
    table(anovaSheet(report, style)),
  ];
}

export function goodnessOfFit(setting: Setting): Item[] {
  const { plan, report, style } = setting;
  const ofSigma = [step("sigma"), text(aboutSigma(setting))];
  if (report.summary.dfModel === 0) return ofSigma;
  const isLine = plan.shape === "line";
  return [
    ...(isLine
      ? onlyIf(
          report.summary.rSquared !== null,
          text(style.words.solution.sameRSquared),
          briefStep("rSquared"),
        )
      : [step("rSquared")]),
    ...onlyIf(!isLine, meaningOfRSquared(setting)),
    ...onlyIf(!isLine && report.intercept, step("r")),
    step("adjRSquared"),
    ...ofSigma,
  ];
}
