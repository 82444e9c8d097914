// Words for the regression assumptions, the tests of each one and the verdicts of those tests.
import { spreadKindAt } from "../../analysis/findings.js";
import type { StepSentences } from "../../phrasing/phrasing.js";

export const enAssumptions = {
  assumptions: {
    title: "Tests of the assumptions",
    questions: {
      shape: "Does the model have the right shape (linearity)?",
      spread: "Do the errors have constant variance?",
      normal: "Are the errors normal?",
      order: "Are the errors independent?",
      rows: "Are there unusual observations?",
      overlap: "Is there multicollinearity?",
    },
    more: {
      shape: "More plots and the Box-Cox transformation",
      spread: "Plot and other tests of constant variance",
      normal: "Q-Q plot and histogram",
      order: "Plot and Durbin-Watson bounds",
      rows: "Leverage and influence",
      overlap: "Variance inflation factors",
    },
    spreadTests: {
      breuschPagan: "Breusch-Pagan (Koenker)",
      breuschPaganOriginal: "Breusch-Pagan, original",
      white: "White",
      whiteSpecial: "White, on the fitted values",
      goldfeldQuandt: "Goldfeld-Quandt",
      brownForsythe: "Brown-Forsythe",
      spearman: "Spearman's rank correlation",
    },
    spreadTitle: "Tests of constant variance",
    equalSpread: "the error variance is constant",
    unequalSpread: "the error variance is not constant",
    growingSpread: "the error variance increases",
    orderBy: "Order the rows by",
    usualOrder: "the default",
    orderedBy: (column: string | null) =>
      `For tests that need an order, the observations are sorted by ${column ?? "their fitted values"}.`,
    ends: "Observations in each end group",
    aboutSpread: (rejects: boolean): string =>
      rejects
        ? "There is evidence that the variance of the errors is not constant, which is called heteroscedasticity. Consider transforming the response, using weights or using robust standard errors."
        : "There is no clear evidence of heteroscedasticity (non-constant variance of the errors). In a small sample, a test can easily miss a change in the variance.",
    shapiroWilk: "Shapiro-Wilk",
    tooFewRows:
      "There are too few residual degrees of freedom to judge whether the errors are normal.",
    aboutNormality: (rejects: boolean): string =>
      rejects
        ? "There is evidence that the errors are not normally distributed. In a large sample, the test can detect even a harmless departure from normality, so also look at the Q-Q plot."
        : "There is no clear evidence that the errors depart from a normal distribution. A large p-value does not prove that the errors are normal.",
    histogram: "Histogram of the residuals",
    aboutShape: (rejects: boolean): string =>
      rejects
        ? "There is evidence of lack of fit. Where observations have the same predictor values, their mean response is further from the fitted value than chance would explain."
        : "The lack-of-fit test finds no clear evidence that the model has the wrong shape.",
    byEye:
      "The lack-of-fit test cannot be used with these data, so look for a curved pattern in the residual plot.",
    largestInflation: "Largest variance inflation factor",
    aboutInflation: (names: string, isSevere: boolean): string =>
      !names
        ? "No term has a variance inflation factor above 5, so multicollinearity is not a concern."
        : isSevere
          ? `Yes. The variance inflation factor is above 10 for ${names}, which indicates serious multicollinearity.`
          : `Somewhat. The variance inflation factor is between 5 and 10 for ${names}, which indicates moderate multicollinearity.`,
    aliased: (names: string) =>
      `Yes. The other terms determine ${names} exactly, which is perfect multicollinearity.`,
    someReject: (names: string, count: number, total: number) =>
      `The tests disagree. ${count} of the ${total} tests ${count === 1 ? "finds" : "find"} evidence that the variance of the errors is not constant: ${names}. Look at the residual plot before you decide.`,
    needsPower:
      "The confidence interval for the Box-Cox power does not contain 1, which suggests transforming the response.",
    byQuantiles: "Use the Q-Q plot to judge whether the errors are normal.",
  },
  order: {
    title: "Durbin-Watson",
    statistic: "Statistic, DW",
    autocorrelation: "Autocorrelation of the residuals",
    p: "p-value for positive autocorrelation",
    lower: "Lower bound, dL",
    upper: "Upper bound, dU",
    zones: {
      positive: "Because DW < dL, there is evidence of positive autocorrelation.",
      perhapsPositive: "Because dL ≤ DW ≤ dU, the test based on the bounds is inconclusive.",
      neither: "Because dU < DW < 4 − dU, there is no evidence of autocorrelation.",
      perhapsNegative:
        "Because 4 − dU ≤ DW ≤ 4 − dL, the test based on the bounds is inconclusive.",
      negative: "Because DW > 4 − dL, there is evidence of negative autocorrelation.",
    },
    zoneNames: ["positive", "?", "none found", "?", "negative"],
    atLevel: (alpha: string) => `The bounds dL and dU are for a one-sided test at α = ${alpha}.`,
    approximate:
      "The data set is large, so the distribution of the Durbin-Watson statistic is approximated by a beta distribution.",
    verdicts: {
      positive:
        "There is evidence that neighbouring errors tend to be similar, which is positive autocorrelation.",
      negative:
        "There is evidence of negative autocorrelation, which means that neighbouring errors tend to have opposite signs. The p-value is close to 1 because it tests for positive autocorrelation.",
      none: "There is no evidence that neighbouring errors are correlated.",
    },
    sorted: (by: string | null, within: string | null) =>
      `The observations are ${by === null ? "taken in the order of the table" : `sorted by ${by}`}${within === null ? "" : `, with one series for each value of ${within}`}.`,
    needsOrder:
      "The Durbin-Watson test is meaningful only if the observations have a natural order, such as time order.",
    lagged:
      "The Durbin-Watson test can miss autocorrelation here, because an earlier value (a lag) of the response is one of the predictors.",
  },
  boxCox: {
    title: "Box-Cox transformation",
    best: "Best power, λ",
    sums: "Residual sum of squares for each power",
    range:
      "The Box-Cox method tried powers of the response from −2 to 2, where a power of 0 means the logarithm.",
    stays:
      "The confidence interval for the power contains 1, so there is no evidence that the response needs a transformation.",
    suggests: (lambda: string, formula: string) =>
      `The nearest simple power inside the confidence interval is ${lambda}, which gives the model ${formula}.`,
    noRound:
      "The nearest simple power (such as 0.5 or 2) is outside the confidence interval, so no transformation is suggested.",
  },
};

const groupName = (isLower: boolean): string => (isLower ? "lower" : "upper");

/** Names what the observations are sorted by: a column, or else the fitted values. */
const sortKey = (names: string[]): string => names[0] || "their fitted values";

export const enAssumptionsSteps = {
  spreadStatistic: ({ other }) => [
    "Test statistic for constant variance",
    {
      breuschPagan:
        "Koenker's version of the Breusch-Pagan statistic is large when the predictors explain much of the variation in the squared residuals.",
      breuschPaganOriginal:
        "The original Breusch-Pagan statistic, which Kutner's textbook uses, assumes that the errors are normal.",
      white:
        "White's statistic is large when the predictors, their squares and their products explain much of the variation in the squared residuals.",
      whiteSpecial:
        "This version of White's statistic is large when the fitted values and their squares explain much of the variation in the squared residuals.",
      goldfeldQuandt:
        "The Goldfeld-Quandt statistic is the mean square error of the upper group of observations divided by that of the lower group.",
      brownForsythe:
        "The Brown-Forsythe test splits the residuals into two groups, and uses a two-sample t statistic to compare how far they lie from their group medians.",
      spearman:
        "This t statistic tests the rank correlation between the absolute residuals and the variable used to sort the observations.",
    }[spreadKindAt(other)],
  ],
  auxiliaryRSquared: ({ other }) => {
    const kind = spreadKindAt(other);
    const others =
      kind === "white" ? "the predictors, their squares and their products" : "the predictors";
    const on = kind === "whiteSpecial" ? "the fitted values and their squares" : others;
    return [
      "R² of the auxiliary regression",
      `The auxiliary regression is a second regression, with an intercept, that predicts the squared residuals from ${on}.`,
    ];
  },
  auxiliarySs: () => [
    "Regression sum of squares of the auxiliary regression",
    "The auxiliary regression is a second regression, with an intercept, that predicts the squared residuals from the predictors.",
  ],
  spreadDf: ({ other, term }) => {
    const kind = spreadKindAt(other);
    const usual =
      kind === "brownForsythe" || kind === "spearman"
        ? "The test has n − 2 degrees of freedom, where n is the number of observations."
        : "The test has one degree of freedom for each predictor in the regression of the squared residuals, not counting redundant predictors.";
    // The first degrees of freedom are those of the numerator, which is the upper group.
    const ofGroup = `The degrees of freedom equal the number of observations in the ${groupName(term !== 0)} group minus the number of coefficients fitted to that group.`;
    return ["Degrees of freedom of the test", kind === "goldfeldQuandt" ? ofGroup : usual];
  },
  halfSize: ({ term, names }) => [
    `Size of the ${groupName(term === 0)} group`,
    `The observations are sorted by ${sortKey(names)}, and the test compares a lower group with an upper group.`,
  ],
  halfSpread: ({ other, term, names }) =>
    spreadKindAt(other) === "goldfeldQuandt"
      ? [
          `Residual sum of squares of the ${groupName(term === 0)} group`,
          `Sort the observations by ${sortKey(names)}, and fit the model again using only the ${groupName(term === 0)} group.`,
        ]
      : [
          `Mean absolute deviation in the ${groupName(term === 0)} group`,
          `Find the distance of each residual from the median residual of its group, and average these distances. The upper group contains the observations above the median of ${names[0] || "the fitted values"}.`,
        ],
  pooledSd: () => [
    "Pooled standard deviation",
    "The pooled standard deviation measures how much the absolute deviations vary within the two groups, and it has n − 2 degrees of freedom.",
  ],
  rankSquares: ({ names }) => [
    "Sum of squared differences of ranks",
    `Rank the observations once by their absolute residuals and once by ${sortKey(names)}. Square the difference between the two ranks of each observation, and add the squares.`,
  ],
  rankCorrelation: ({ names }) => [
    "Spearman's rank correlation",
    `Spearman's coefficient is the correlation between the ranks of the absolute residuals and the ranks of ${names[0] || "the fitted values"}. Tied values get the average of their ranks.`,
  ],
  autocorrelation: () => [
    "Autocorrelation of the residuals",
    "The autocorrelation measures how similar each residual is to the previous one, and it is approximately 1 − DW / 2.",
  ],
  durbinWatsonP: () => [
    "p-value of the Durbin-Watson test",
    "The p-value is the probability of getting a Durbin-Watson statistic this small or smaller if the errors were independent and normal. To test for negative autocorrelation, subtract this p-value from 1.",
  ],
  durbinWatsonBound: ({ other }) => [
    `${other === 0 ? "Lower" : "Upper"} Durbin-Watson bound`,
    "The exact critical value of the Durbin-Watson test depends on the values of the predictors. Tables therefore give a lower and an upper bound for each sample size and number of predictors.",
  ],
  boxCox: ({ other, y }) =>
    other === 0
      ? [
          "Box-Cox power",
          `The Box-Cox method chooses the power of ${y} that gives the smallest residual sum of squares, after rescaling every power to the same units.`,
        ]
      : [
          "Confidence limit for the Box-Cox power",
          "At each confidence limit, the residual sum of squares is exp(χ² / n) times its minimum, where χ² is the critical value with 1 degree of freedom.",
        ],
  boxCoxSs: () => [
    "Residual sum of squares for one power",
    "To try a power λ, fit the model to (y^λ − 1) / (λ g^(λ − 1)), where g is the geometric mean of y. For λ = 0, fit the model to g ln y instead.",
  ],
} satisfies Partial<StepSentences>;
