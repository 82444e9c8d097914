// Checks of the assumptions, of collinearity and of single rows.
import type { PlotKind } from "../../../wasm/workspace.js";
import type { StepSentences } from "../../phrasing/phrasing.js";
import { counted } from "./messages.js";

export const enDiagnostics = {
  inflation: {
    title: "Variance inflation",
    note: "How many times overlap with the other terms enlarges a coefficient's variance. 1 is no overlap.",
    general: "For a term with several coefficients, compare GVIF to the power 1/df.",
  },
  influence: {
    title: "Influence of each row",
    leverage: "Leverage",
    standardized: "Standardized residual",
    studentized: "Studentized residual",
    cooksDistance: "Cook's distance",
    dffits: "DFFITS",
  },
  plots: {
    fitted: ["Residuals against fitted values", "Look for a curve or a funnel."],
    normal: ["Normal Q-Q", "Normal errors stay near the line."],
    scaleLocation: ["Scale-location", "With equal spread there is no trend."],
    leverage: [
      "Residuals against leverage",
      "Points beyond the contours of Cook's distance move the fit most.",
    ],
    order: ["Residuals in order", "Look for runs and waves."],
    predictor: ["Residuals against a predictor", "A curve suggests a transform of it."],
    addedVariable: [
      "Added-variable plot",
      "The other terms are removed from both axes. The slope is the coefficient.",
    ],
  } as Record<PlotKind, [title: string, hint: string]>,
  axes: {
    placeInOrder: "place in the order",
    quantile: "normal quantile",
    rootResidual: "√|standardized residual|",
    weightedResidual: "weighted residual",
    others: (name: string) => `${name} | others`,
    undrawn: (count: number) =>
      `${counted(count, "row")} not drawn: a residual cannot be standardized at leverage 1, or in a perfect fit.`,
  },
  unusual: {
    title: "Unusual rows",
    head: ["Rule", "Cutoff", "Rows beyond it"],
    rules: {
      residual: "Residual of at least 2s",
      leverage: "Leverage above 2k / n",
      studentized: "Studentized residual, by Bonferroni's test",
      cooksDistance: "Cook's distance above the median of F",
      dffits: "DFFITS above 2√(k / n)",
      dfbetas: "DFBETAS above 2 / √n",
    },
    none: "none",
    inAll: (count: number) => `(${count} in all)`,
    largest: (row: number) => `Bonferroni p of the furthest, row ${row}`,
    note: "k counts the coefficients, and signs are ignored. Some rows pass these cutoffs by chance: look at them, but do not delete them for that.",
    verdicts: {
      none: "No. No row is beyond any of the cutoffs for residuals, leverage or influence.",
      outlying: (rows: string) => `Rows with an unusually large residual: ${rows}.`,
      leverage: (rows: string) =>
        `Rows with high leverage, whose predictor values are far from the others: ${rows}.`,
      influential: (rows: string) =>
        `Influential rows, without which the fit would change greatly: ${rows}.`,
      decisive: (rows: string) =>
        `Rows that alone determine a part of the fit, which passes through them whatever their response: ${rows}.`,
      slight: (rows: string) =>
        `No row has a large residual, high leverage or a large Cook's distance. By the stricter cutoffs for DFFITS and DFBETAS, these rows have some influence: ${rows}.`,
    },
  },
  refit: {
    invitation: "Choose a point in any plot.",
    allCopies:
      "A row is removed with all its copies, and is judged so here. The plots and the table are for one copy.",
    mostInfluential: "Most influential row",
    without: (row: number) => `Refit without row ${row}`,
    restore: (row: number) => `Bring row ${row} back`,
    title: "What moved",
    columns: (row: number): [string, string] => [`With row ${row}`, `Without row ${row}`],
  },
};

export const enDiagnosticsSteps = {
  pull: (s) => [
    `Pull of row ${s.row} on a coefficient`,
    "How far the coefficient moves when this row's response rises by 1, per unit of weight.",
  ],
  leverage: (s) => [
    `Leverage, row ${s.row}`,
    "How far the row's predictors lie from the rest, from 0 to 1: the share of its own response in its fitted value.",
  ],
  standardized: (s) => [
    `Standardized residual, row ${s.row}`,
    "The residual over its own standard error. It is also called internally studentized.",
  ],
  studentized: (s) => [
    `Studentized residual, row ${s.row}`,
    "The standardized residual with s taken from the other observations, so that an outlier cannot hide itself.",
  ],
  cooksDistance: (s) => [
    `Cook's distance, row ${s.row}`,
    "How far all the fitted values move when this observation is left out. It needs both a residual and leverage to be large.",
  ],
  dffits: (s) => [
    `DFFITS, row ${s.row}`,
    "How many standard errors this observation moves its own fitted value.",
  ],
  dfbetas: (s) => [
    `DFBETAS of ${s.term === 0 ? "the intercept" : s.x}, row ${s.row}`,
    "How many standard errors this observation moves the coefficient.",
  ],
  cutoff: () => [
    "Cutoff for unusual rows",
    "A textbook's rule for which rows to look at. Passing it is no reason to delete one.",
  ],
  outlierP: () => [
    "Bonferroni p of the largest studentized residual",
    "Its two-sided p times the number of observations, since the largest of them was picked. It is at most 1.",
  ],
  press: () => [
    "Prediction sum of squares",
    "Predict each observation from a fit to the others, then square the misses and add them.",
  ],
  termSpread: (s) => [
    `Spread of ${s.names[0]}`,
    "The determinant of the centred sums of squares and products of this term's columns.",
  ],
  termInverse: (s) => [
    `Block of the inverse for ${s.names[0]}`,
    "The determinant of this term's rows and columns of the inverse matrix.",
  ],
  gvif: (s) => [
    `Variance inflation of ${s.names[0]}`,
    "The variance as it is, over what it would be if the term were unrelated to the others.",
  ],
  previousResidual: (s) => [
    `The residual before row ${s.row}`,
    "The residual of the nearest earlier row that the fit uses.",
  ],
  durbinWatson: () => [
    "Durbin-Watson statistic",
    "The squared steps from each residual to the next, against the residuals' own squares. It lies between 0 and 4.",
  ],
  normalCorrelation: () => [
    "Correlation with normal scores",
    "Put the residuals in order, and correlate them with Royston's scores for a normal sample of this size.",
  ],
  shapiroWilk: () => [
    "Shapiro-Wilk statistic",
    "It is near 1 when the Q-Q plot is nearly straight.",
  ],
  shapiroWilkP: () => [
    "p-value of Shapiro-Wilk",
    "The chance of a W at most this large in a normal sample, by Royston's approximation.",
  ],
} satisfies Partial<StepSentences>;
