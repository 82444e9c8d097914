// Words for the measures of how well a model fits: s, r, R², the likelihood, AIC and BIC.
import type { StepSentences } from "../../phrasing/phrasing.js";

export const enQuality = {
  fit: {
    title: "Goodness of fit",
    statistic: "Statistic",
    value: "Value",
    n: "Sample size, n",
    sigma: "Residual standard error, s",
    r: "Correlation coefficient, r",
    multipleR: "Multiple correlation, R",
    rSquared: "Coefficient of determination, R²",
    adjRSquared: "Adjusted R²",
  },
  residuals: {
    title: "Residuals",
    min: "Minimum",
    firstQuartile: "First quartile",
    median: "Median",
    thirdQuartile: "Third quartile",
    max: "Maximum",
  },
  criteria: {
    title: "Likelihood and prediction error",
    logLik: "Log-likelihood",
    aic: "AIC",
    bic: "BIC",
    standardized: "Standardized coefficients",
  },
};

const quartiles = [
  "Smallest residual",
  "First quartile",
  "Median",
  "Third quartile",
  "Largest residual",
];

export const enQualitySteps = {
  sigma: (s) => [
    "Residual standard error",
    `${s.precisions ? "In a weighted fit, the" : "The"} residual standard error estimates the standard deviation of the errors${s.precisions ? " for an observation with weight 1" : ""}. It has the same units as ${s.y}.`,
  ],
  r: (s) =>
    s.shape === "line"
      ? [
          "Correlation coefficient",
          "The correlation coefficient measures the direction and strength of a linear relationship, on a scale from −1 to 1. It has the same sign as the slope, and its square is R².",
        ]
      : [
          "Multiple correlation coefficient",
          `The multiple correlation coefficient is the square root of R².${s.intercept ? " In a model with an intercept, it equals the correlation between the observed values and the fitted values." : ""}`,
        ],
  rSquared: (s) => [
    "Coefficient of determination",
    `The coefficient of determination, R², is the proportion of the variation in ${s.y} that the model explains.${s.intercept ? "" : " This model has no intercept, so the variation is measured from 0 instead of from the mean."}`,
  ],
  rSquaredFromResidual: () => [
    "R², from the residuals",
    "R² also equals 1 minus the proportion of the variation that the model does not explain.",
  ],
  adjRSquared: () => [
    "Adjusted R²",
    "Adjusted R² takes the number of predictors into account by dividing the residual and total sums of squares by their degrees of freedom.",
  ],
  quartile: (s) => [
    quartiles[s.other] ?? "",
    s.other % 4 === 0
      ? `Sort the residuals from smallest to largest, and take the ${s.other === 0 ? "first" : "last"} one.`
      : `Sort the residuals from smallest to largest, and go ${25 * s.other}% of the way along the list. Take the residual at that position. If the position falls between two residuals, interpolate between them.`,
  ],
  spreadX: (s) => [
    `Sum of squared deviations of ${s.x}`,
    `The sum of the squared deviations measures how much the values of ${s.x} vary around their mean.`,
  ],
  rank: () => [
    "Number of coefficients",
    "Count all the estimated coefficients, including the intercept if the model has one.",
  ],
  logLik: () => [
    "Log-likelihood",
    "The log-likelihood measures how likely the observed data are under the fitted model, assuming normal errors. A higher log-likelihood means a closer fit.",
  ],
  aic: () => [
    "Akaike information criterion",
    "AIC measures how poorly a model fits, and adds a penalty of 2 for each estimated parameter (the coefficients and the error variance). Among models for the same response and the same observations, a lower AIC is better.",
  ],
  bic: () => [
    "Bayesian information criterion",
    "BIC is like AIC, but its penalty per parameter grows with the sample size. Among models for the same response and the same observations, a lower BIC is better.",
  ],
  standardizedEstimate: (s) => [
    `Standardized coefficient of ${s.x}`,
    `The standardized coefficient says by how many standard deviations the predicted ${s.y} changes when ${s.x} increases by one standard deviation${s.shape === "matrix" ? ", holding the other predictors constant" : ""}.`,
  ],
} satisfies Partial<StepSentences>;
