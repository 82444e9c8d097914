// Words for residual plots, variance inflation factors, and unusual or influential observations.
import type { PlotKind } from "../../../wasm/workspace.js";
import type { StepSentences } from "../../phrasing/phrasing.js";
import { counted } from "./messages.js";

export const enDiagnostics = {
  inflation: {
    title: "Variance inflation factors",
    note: "The variance inflation factor (VIF) measures multicollinearity, which is correlation among the predictors. For example, a VIF of 4 means that the variance of a coefficient is 4 times what it would be if its predictor were uncorrelated with the others.",
    general:
      "A term with several coefficients, such as a categorical predictor, has a generalized VIF (GVIF). To compare a GVIF with an ordinary VIF, raise the GVIF to the power 1/df, where df is the term's number of coefficients.",
  },
  influence: {
    title: "Influence of each observation",
    leverage: "Leverage",
    standardized: "Standardized residual",
    studentized: "Studentized residual",
    cooksDistance: "Cook's distance",
    dffits: "DFFITS",
  },
  plots: {
    fitted: [
      "Residuals against fitted values",
      "In the residual plot, a curve suggests that the model has the wrong shape, and a funnel suggests that the variance is not constant.",
    ],
    normal: [
      "Normal Q-Q",
      "If the errors are normal, the points of the Q-Q plot lie close to the straight line.",
    ],
    scaleLocation: [
      "Scale-location",
      "If the errors have constant variance, the points in this plot should show no upward or downward trend.",
    ],
    leverage: [
      "Residuals against leverage",
      "Each contour line marks one value of Cook's distance. Points beyond these lines have the most influence on the fitted model.",
    ],
    order: [
      "Residuals in order",
      "Long runs of residuals with the same sign, or a wave pattern, suggest that the errors are not independent.",
    ],
    predictor: [
      "Residuals against a predictor",
      "If the residuals follow a curve, try transforming the predictor.",
    ],
    addedVariable: [
      "Added-variable plot",
      "An added-variable plot shows the response against one predictor, after both are adjusted for the other predictors. The slope in this plot equals the coefficient of that predictor.",
    ],
  } as Record<PlotKind, [title: string, hint: string]>,
  axes: {
    placeInOrder: "position in the order",
    quantile: "normal quantile",
    rootResidual: "√|standardized residual|",
    weightedResidual: "weighted residual",
    others: (name: string) => `${name} | others`,
    undrawn: (count: number) =>
      `${counted(count, "observation")} ${count === 1 ? "is" : "are"} not plotted, because a residual cannot be standardized if the observation has leverage 1 or the fit is perfect.`,
  },
  unusual: {
    title: "Unusual observations",
    head: ["Rule", "Cutoff", "Rows beyond the cutoff"],
    rules: {
      residual: "Residual of at least 2s",
      leverage: "Leverage above twice the mean leverage",
      studentized: "Studentized residual (Bonferroni test)",
      cooksDistance: "Cook's distance above the median of F",
      dffits: "DFFITS above 2√(mean leverage)",
      dfbetas: "DFBETAS above 2 / √n",
    },
    none: "none",
    inAll: (count: number) => `(${count} in all)`,
    largest: (row: number) => `Bonferroni p-value of the most extreme residual, row ${row}`,
    note: "The absolute value of each statistic is compared with its cutoff. The mean leverage is the number of coefficients divided by n. Some observations exceed a cutoff by chance, so check them, but do not delete them for that reason alone.",
    verdicts: {
      none: "No observation exceeds any of the cutoffs for residuals, leverage or influence.",
      outlying: (rows: string) =>
        `A row with an unusually large residual is a possible outlier. These rows are possible outliers: ${rows}.`,
      leverage: (rows: string) =>
        `A row has high leverage if its predictor values are far from those of the other rows. These rows have high leverage: ${rows}.`,
      influential: (rows: string) =>
        `A row is influential if removing it would change the fit greatly. These rows are influential: ${rows}.`,
      decisive: (rows: string) =>
        `If a row has leverage 1, its fitted value always equals its observed value. These rows have leverage 1: ${rows}.`,
      slight: (rows: string) =>
        `No observation has a large residual, high leverage or a large Cook's distance. However, these rows exceed the cutoff for DFFITS or DFBETAS, which are more sensitive checks of influence: ${rows}.`,
    },
  },
  refit: {
    invitation: "To refit the model without an observation, choose its point in any plot.",
    allCopies:
      "With frequency weights, one row can stand for several observations. The plots and the table show the effect of removing just one of those observations. The most influential row is the one that changes the fit most when all its observations are removed.",
    mostInfluential: "Most influential row",
    without: (row: number) => `Refit without row ${row}`,
    restore: (row: number) => `Bring row ${row} back`,
    title: "What changed",
    columns: (row: number): [string, string] => [`With row ${row}`, `Without row ${row}`],
  },
};

export const enDiagnosticsSteps = {
  pull: (s) => [
    `Sensitivity of a coefficient to row ${s.row}`,
    s.precisions
      ? "Suppose that the response of this observation increases by 1. In a weighted fit, the sensitivity is the resulting change in the coefficient divided by the weight of the observation."
      : "The sensitivity is the amount by which the coefficient would change if the response of this observation increased by 1.",
  ],
  leverage: (s) => [
    `Leverage, row ${s.row}`,
    "Leverage measures how unusual the predictor values of an observation are, on a scale from 0 to 1. An observation with high leverage pulls its fitted value strongly towards its observed value.",
  ],
  standardized: (s) => [
    `Standardized residual, row ${s.row}`,
    "The standardized residual, also called the internally studentized residual, is the residual divided by its standard error.",
  ],
  studentized: (s) => [
    `Studentized residual, row ${s.row}`,
    "The studentized residual is calculated like the standardized residual, except that this observation is left out when the residual standard error is estimated. This stops an outlier from hiding itself by making the residual standard error larger.",
  ],
  cooksDistance: (s) => [
    `Cook's distance, row ${s.row}`,
    "Cook's distance measures how much all the fitted values change when one observation is left out. Cook's distance increases with both the size of the residual and the leverage.",
  ],
  dffits: (s) => [
    `DFFITS, row ${s.row}`,
    "DFFITS measures how much the fitted value of an observation changes, in standard errors, when that observation is left out.",
  ],
  dfbetas: (s) => [
    `DFBETAS of ${s.term === 0 ? "the intercept" : s.x}, row ${s.row}`,
    "DFBETAS measures how much a coefficient changes, in standard errors, when one observation is left out.",
  ],
  cutoff: () => [
    "Cutoff for unusual observations",
    "A cutoff is a rule of thumb for deciding which observations to check. Do not delete an observation only because it exceeds a cutoff.",
  ],
  outlierP: () => [
    "Bonferroni p-value of the largest studentized residual",
    "We test the most extreme of the n studentized residuals, which amounts to making n tests. The Bonferroni correction allows for this by multiplying the two-sided p-value by n. If the product is above 1, the corrected p-value is 1.",
  ],
  press: () => [
    "Prediction sum of squares",
    "To find the prediction sum of squares (PRESS), predict each observation from a model fitted to all the other observations, and add the squares of the prediction errors.",
  ],
  termSpread: (s) => [
    `Generalized variation of ${s.names[0]}`,
    `Take the columns that represent ${s.names[0]} in the model, and subtract each column's mean from its values. Arrange the sums of squares and products of these columns in a matrix, and find its determinant.`,
  ],
  termInverse: (s) => [
    `Block of the inverse matrix for ${s.names[0]}`,
    `Keep only the rows and columns of the inverse matrix that belong to ${s.names[0]}, and find the determinant of this smaller matrix.`,
  ],
  gvif: (s) => [
    `Variance inflation factor of ${s.names[0]}`,
    "The variance inflation factor is the variance of a coefficient divided by the variance that it would have if its predictor were uncorrelated with the other predictors.",
  ],
  previousResidual: (s) => [
    `The residual before row ${s.row}`,
    "Take the residual of the previous observation, skipping any rows that are not used in the fit.",
  ],
  durbinWatson: () => [
    "Durbin-Watson statistic",
    "The Durbin-Watson statistic is the sum of the squared differences between consecutive residuals, divided by the residual sum of squares. The statistic lies between 0 and 4, and it is near 2 when there is no autocorrelation.",
  ],
  normalCorrelation: () => [
    "Correlation with normal scores",
    "Normal scores show the pattern that we expect in a sorted sample from a normal distribution. Here they are calculated by Royston's method. Sort the residuals, and find their correlation with the normal scores.",
  ],
  shapiroWilk: () => [
    "Shapiro-Wilk statistic",
    "The Shapiro-Wilk statistic W is close to 1 when the normal Q-Q plot of the residuals is nearly a straight line.",
  ],
  shapiroWilkP: () => [
    "p-value of the Shapiro-Wilk test",
    "The p-value is the probability of getting a Shapiro-Wilk statistic this small or smaller in a sample from a normal distribution. It is calculated with Royston's approximation.",
  ],
} satisfies Partial<StepSentences>;
