// Partial correlations, elasticities, and the fit in the response's own units.
import type { StepSentences } from "../../phrasing/phrasing.js";

export const enMeasures = {
  measures: {
    title: "Each term's part",
    standardized: "Standardized",
    partialR: "Partial r",
    partialRSquared: "Partial R²",
    elasticity: "Elasticity",
    error: "Mean approximation error, %",
    errorSymbol: "MAPE, %",
    index: "Correlation index",
    rSquared: "R²",
  },
  ownUnits: {
    title: "In the original units",
    quality: (y: string) => `The fit in the units of ${y}`,
    note: (y: string) =>
      `Least squares was done on the logarithms, so this curve follows the median of ${y}, and its R² is not the one above.`,
  },
  keep: {
    what: "Keep",
    fitted: "Fitted values",
    residual: "Residuals",
    name: "As the column",
    button: "Add to the data",
    taken: "The table already has a column of that name.",
    note: "The data becomes a plain table, without any titles or notes. The new column does not follow later changes.",
  },
};

export const enMeasuresSteps = {
  partialR: (s) => [
    `Partial correlation of ${s.x}`,
    `Its correlation with ${s.y}, once the other terms are taken out of both.`,
  ],
  partialRSquared: (s) => [
    `Partial R² of ${s.x}`,
    "The share of what the other terms leave that this one accounts for.",
  ],
  elasticity: (s) => [
    `Elasticity of ${s.x}`,
    "At the means, about this many percent in the response go with 1% more of the predictor.",
  ],
  meanApproximationError: (s) => [
    "Mean approximation error",
    `The mean size of the residuals, as percentages of ${s.y}. It is also called MAPE.`,
  ],
  ownConstant: () => ["Constant factor", "The intercept, with the logarithm undone."],
  ownExponent: (s) => [
    `Exponent for ${s.x}`,
    "Undoing the logarithm turns a coefficient into an exponent.",
  ],
  ownGrowth: (s) => [
    `Growth factor for ${s.x}`,
    "The prediction is multiplied by this when the term is higher by 1.",
  ],
  ownY: (s) => [`${s.names[0]}, row ${s.row}`, "The response in its own units."],
  ownFitted: (s) => [
    `Fitted ${s.names[0]}, row ${s.row}`,
    "The fitted value, with the logarithm undone.",
  ],
  ownMean: (s) => [`Mean of ${s.names[0]}`, "In its own units."],
  ownSsTotal: (s) => [
    `Total sum of squares of ${s.names[0]}`,
    "Around the mean, in its own units.",
  ],
  ownSsResidual: (s) => [
    `Residual sum in the units of ${s.names[0]}`,
    "In these units, curves of every kind can be compared.",
  ],
  ownRSquared: (s) => [
    `R² in the units of ${s.names[0]}`,
    "One minus the share that is left over. For a curve that was fitted on logarithms, spreadsheets print another R².",
  ],
  correlationIndex: () => [
    "Correlation index",
    "The root of R² in the response's own units. It measures how closely the points follow the curve.",
  ],
  ownF: () => [
    "F from that R²",
    "Some courses test a curve by this. For one that was fitted on logarithms, it follows the F distribution only roughly.",
  ],
  ownApproximationError: (s) => [
    "Mean approximation error",
    `The mean size of the misses, as percentages of ${s.names[0]}. It is also called MAPE.`,
  ],
  atMean: ({ other }) => [
    [
      "Mean of the predictor",
      "Height of the curve at that mean",
      "Slope of the curve at that mean",
    ][other] ?? "",
    "With both axes in their own units.",
  ],
  curveElasticity: () => [
    "Elasticity at the mean of x",
    "About this many percent along the curve go with 1% more of x, at its mean.",
  ],
} satisfies Partial<StepSentences>;
