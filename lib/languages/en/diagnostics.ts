// Checks of the assumptions, of collinearity and of single rows.
import type { PlotKind } from "../../../wasm/workspace.js";
import type { StepSentences } from "../../phrasing/phrasing.js";
import { counted } from "./messages.js";

export const enDiagnostics = {
  assumptions: {
    title: "Tests of the assumptions",
    test: "Test",
    breuschPagan: "Breusch-Pagan: equal spread",
    durbinWatson: "Durbin-Watson: independence",
    shapiroWilk: "Shapiro-Wilk: normality",
    aboutSpread: (rejects: boolean): string =>
      rejects
        ? "The spread of the errors seems to change with the predictors. Look at the plots, and consider a transform, weights or robust errors."
        : "There is no clear sign that the spread changes with the predictors. With few rows, the test can easily miss it.",
    aboutOrder:
      "Durbin-Watson is near 2 when neighbouring errors are unrelated, and towards 0 when they are alike. It means something only if the rows are in a natural order, such as time.",
    aboutShape: (rejects: boolean): string =>
      rejects
        ? "The residuals do not look normal. With many rows even a harmless departure shows, so look at the Q-Q plot."
        : "There is no clear departure from normality. That does not prove the errors normal.",
  },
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
    order: ["Residuals in row order", "Look for runs and waves."],
    predictor: ["Residuals against a predictor", "A curve suggests a transform of it."],
    addedVariable: [
      "Added-variable plot",
      "The other terms are removed from both axes. The slope is the coefficient.",
    ],
  } as Record<PlotKind, [title: string, hint: string]>,
  axes: {
    quantile: "normal quantile",
    rootResidual: "√|standardized residual|",
    weightedResidual: "weighted residual",
    others: (name: string) => `${name} | others`,
    undrawn: (count: number) =>
      `${counted(count, "row")} not drawn: a residual cannot be standardized at leverage 1, or in a perfect fit.`,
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
  auxiliaryRSquared: () => [
    "R² of the squared residuals",
    "From a second regression, of the squared residuals on the predictors and a constant.",
  ],
  auxiliaryDf: () => [
    "Degrees of freedom of the test",
    "One for each predictor in the regression of the squared residuals.",
  ],
  breuschPagan: () => [
    "Breusch-Pagan statistic",
    "It is large when the predictors explain the size of the residuals.",
  ],
  breuschPaganP: (s) => [
    "p-value of Breusch-Pagan",
    `Roughly the chance of a statistic at least this large, if all the ${s.precisions ? "weighted " : ""}errors had one variance.`,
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
