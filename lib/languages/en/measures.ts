// Words for partial correlations, elasticities, and the fit in the original units of the response.
import type { StepSentences } from "../../phrasing/phrasing.js";

export const enMeasures = {
  measures: {
    title: "Contribution of each predictor",
    standardized: "Standardized",
    partialR: "Partial r",
    partialRSquared: "Partial R²",
    elasticity: "Elasticity",
    error: "Mean absolute percentage error (MAPE), %",
    errorSymbol: "MAPE, %",
    index: "Index of correlation, √R²",
    rSquared: "R²",
  },
  ownUnits: {
    title: "In the original units",
    quality: (y: string) => `The fit in the units of ${y}`,
    note: (y: string) =>
      `The model was fitted on the log scale, so the back-transformed curve estimates the median of ${y} rather than its mean. The R² in the original units differs from the R² on the log scale.`,
  },
  keep: {
    what: "Values to keep",
    fitted: "Fitted values",
    residual: "Residuals",
    name: "Column name",
    button: "Add to the data",
    taken: "The table already has a column with that name. Choose a different name.",
    note: "When you add a column, the data are rewritten as a plain table, and any titles or notes are removed. The new column is not updated if you change the data or the model later.",
  },
};

const percentageError = (response: string | undefined): [string, string] => [
  "Mean absolute percentage error",
  `To find the mean absolute percentage error (MAPE), write each absolute residual as a percentage of the observed value of ${response}, and average these percentages.`,
];

export const enMeasuresSteps = {
  partialR: (s) => [
    `Partial correlation of ${s.x}`,
    `The partial correlation is the correlation between ${s.x} and ${s.y} after both are adjusted for any other predictors.`,
  ],
  partialRSquared: (s) => [
    `Partial R² of ${s.x}`,
    `Without ${s.x}, the model leaves some variation unexplained. The partial R² is the proportion of that variation that is explained when ${s.x} is added.`,
  ],
  elasticity: (s) => [
    `Elasticity of ${s.x}`,
    "The elasticity is the approximate percentage change in the response that is associated with a 1% increase in the predictor. It is calculated at the means of the two variables.",
  ],
  meanApproximationError: (s) => percentageError(s.y),
  ownConstant: () => [
    "Constant factor",
    "When the response is a logarithm, the equation in the original units starts with a constant factor. To find this factor, back-transform the intercept (take its antilogarithm).",
  ],
  ownExponent: (s) => [
    `Exponent for ${s.x}`,
    `When the equation is converted from the log scale back to the original units, the coefficient of ${s.x} appears in an exponent.`,
  ],
  ownGrowth: (s) => [
    `Growth factor for ${s.x}`,
    `The model is fitted to the logarithm of the response. In the original units, each one-unit increase in ${s.x} therefore multiplies the predicted response by the same number, called the growth factor.`,
  ],
  ownY: (s) => [
    `${s.names[0]}, row ${s.row}`,
    `The model uses the logarithm of ${s.names[0]}. Back-transform that logarithm to get the observed value in its original units.`,
  ],
  ownFitted: (s) => [
    `Fitted ${s.names[0]}, row ${s.row}`,
    `The model predicts the logarithm of ${s.names[0]}. Back-transform the fitted value (take its antilogarithm) to return to the original units.`,
  ],
  ownMean: (s) => [
    `Mean of ${s.names[0]}`,
    `Average the values of ${s.names[0]} in their original units.`,
  ],
  ownSsTotal: (s) => [
    `Total sum of squares of ${s.names[0]}`,
    `This total sum of squares measures the variation in ${s.names[0]} around its mean, in the original units.`,
  ],
  ownSsResidual: (s) => [
    `Residual sum of squares in the units of ${s.names[0]}`,
    `We measure the residuals in the original units of ${s.names[0]} so that different kinds of curve can be compared.`,
  ],
  ownRSquared: (s) => [
    `R² in the units of ${s.names[0]}`,
    `To find R² in the original units, take the proportion of the variation in ${s.names[0]} that the curve does not explain, and subtract it from 1. If a curve is fitted to the logarithm of the response, spreadsheets report its R² on the log scale instead.`,
  ],
  correlationIndex: () => [
    "Index of correlation",
    "The index of correlation measures how closely the points follow a curve. To find the index, calculate R² in the original units of the response and take its square root.",
  ],
  ownF: () => [
    "F statistic of the curve",
    "Some courses test a curve with an F statistic calculated from its R² in the original units. For a curve fitted on the log scale, this statistic follows the F distribution only approximately.",
  ],
  ownApproximationError: (s) => percentageError(s.names[0]),
  atMean: ({ other }) => {
    if (other === 0)
      return [
        "Mean of the predictor",
        "Average the values of the predictor in their original units.",
      ];
    const what = other === 1 ? "height" : "slope";
    return [
      `${other === 1 ? "Height" : "Slope"} of the curve at the mean of x`,
      `Write the fitted curve with x and y in their original units, and find its ${what} at the mean of x.`,
    ];
  },
  curveElasticity: () => [
    "Elasticity at the mean of x",
    "The elasticity is the approximate percentage change in the predicted y when x increases by 1% from its mean.",
  ],
} satisfies Partial<StepSentences>;
