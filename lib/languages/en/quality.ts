// Measures of how well a model fits.
import type { StepSentences } from "../../phrasing/phrasing.js";

export const enQuality = {
  fit: {
    title: "Quality of fit",
    statistic: "Statistic",
    value: "Value",
    n: "Observations, n",
    sigma: "Residual standard error, s",
    r: "Correlation, r",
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
    `The typical size of an error${s.precisions ? " at weight 1" : ""}, in the units of ${s.y}.`,
  ],
  r: (s) =>
    s.shape === "line"
      ? [
          "Correlation",
          "How closely the points follow a straight line, from −1 to 1. It has the sign of the slope, and its square is R².",
        ]
      : ["Multiple correlation", "The correlation between the observed and the fitted values."],
  rSquared: () => [
    "Coefficient of determination",
    "The share of the total that the model accounts for.",
  ],
  rSquaredFromResidual: () => [
    "The same, from the residuals",
    "One minus the share that is left over.",
  ],
  adjRSquared: () => [
    "Adjusted R²",
    "The same comparison, with each sum divided by its degrees of freedom.",
  ],
  quartile: (s) => [
    quartiles[s.other] ?? "",
    s.other % 4 === 0
      ? "One end of the residuals, put in order."
      : `Put the residuals in order and go ${25 * s.other}% of the way along, weighting the two neighbours where that falls between them.`,
  ],
  spreadX: (s) => [`Spread of ${s.x}`, `How much ${s.x} varies around its mean.`],
  rank: () => [
    "Number of coefficients",
    "All that are estimated, with the intercept if there is one.",
  ],
  logLik: () => [
    "Log-likelihood",
    "The log of the density of these data under the fitted model with normal errors. Higher is better.",
  ],
  aic: () => [
    "Akaike's information criterion",
    "Misfit, plus 2 for each coefficient and for the error variance. Among models of the same response and rows, lower is better.",
  ],
  bic: () => [
    "Bayesian information criterion",
    "Like AIC, with a penalty that grows with the sample size.",
  ],
  standardizedEstimate: (s) => [
    `Standardized coefficient of ${s.x}`,
    `The change in ${s.y} for one standard deviation of ${s.x}, in standard deviations of ${s.y}.`,
  ],
} satisfies Partial<StepSentences>;
