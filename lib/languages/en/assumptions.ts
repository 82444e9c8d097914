// Words for the regression assumptions, the tests of each one and the verdicts of those tests.
import { spreadKindAt } from "../../analysis/findings.js";
import type { StepSentences } from "../../phrasing/phrasing.js";

export const enAssumptions = {
  assumptions: {
    title: "Tests of the assumptions",
    questions: {
      shape: "Does the model have the right shape (linearity)?",
      spread: "Do the errors have constant variance?",
      normal: "Are the errors normally distributed?",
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
      `Some of these tests first sort the observations. Here they are sorted by ${column ?? "their fitted values"}.`,
    ends: "Observations in each end group",
    aboutSpread: (rejects: boolean): string =>
      rejects
        ? "There is evidence of heteroscedasticity (non-constant variance of the errors). Consider transforming the response, or using weights or robust standard errors."
        : "There is no clear evidence of heteroscedasticity (non-constant variance of the errors). In a small sample, a test can easily miss a change in the variance.",
    shapiroWilk: "Shapiro-Wilk",
    tooFewRows:
      "There are too few residual degrees of freedom to judge whether the errors are normally distributed.",
    aboutNormality: (rejects: boolean): string =>
      rejects
        ? "There is evidence that the errors are not normally distributed. In a large sample, the test can detect even a harmless departure from normality, so also look at the Q-Q plot."
        : "There is no clear evidence that the errors depart from a normal distribution. A large p-value does not prove that the errors are normal.",
    histogram: "Histogram of the residuals",
    aboutShape: (rejects: boolean): string =>
      rejects
        ? "There is evidence that the model has the wrong shape (lack of fit). In groups of observations with the same predictor values, the mean responses are further from the fitted values than chance would explain."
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
      `Yes. There is perfect multicollinearity, because ${names} can be calculated exactly from the other terms.`,
    someReject: (names: string, count: number, total: number) =>
      `The tests disagree. Non-constant variance was detected by ${count} of the ${total} tests: ${names}. Look at the residual plot before you decide.`,
    needsPower:
      "The confidence interval for the Box-Cox power does not contain 1, which suggests transforming the response.",
    byQuantiles: "Use the Q-Q plot to judge whether the errors are normally distributed.",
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
      perhapsPositive: "Because dL ≤ DW ≤ dU, the Durbin-Watson bounds test is inconclusive.",
      neither: "Because dU < DW < 4 − dU, there is no evidence of autocorrelation.",
      perhapsNegative:
        "Because 4 − dU ≤ DW ≤ 4 − dL, the Durbin-Watson bounds test is inconclusive.",
      negative: "Because DW > 4 − dL, there is evidence of negative autocorrelation.",
    },
    zoneNames: ["positive", "?", "none found", "?", "negative"],
    atLevel: (alpha: string) => `The bounds dL and dU are for a one-sided test at α = ${alpha}.`,
    approximate:
      "The data set is large, so the Durbin-Watson test uses an approximation (a beta distribution) in place of the exact distribution of its statistic.",
    verdicts: {
      positive:
        "There is evidence of positive autocorrelation, which means that consecutive errors tend to be similar.",
      negative:
        "There is evidence of negative autocorrelation, which means that consecutive errors tend to have opposite signs. The p-value shown is for the opposite alternative (positive autocorrelation), which is why it is close to 1.",
      none: "There is no evidence that consecutive errors are correlated.",
    },
    sorted: (by: string | null, within: string | null) =>
      `The test uses the observations ${by === null ? "in the order in which they appear in the table" : `in order of ${by}`}${within === null ? "" : `, with one series for each value of ${within}`}.`,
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
      "The Box-Cox method tries raising the response to powers from −2 to 2. In place of the power 0, it uses the logarithm.",
    stays:
      "The confidence interval for the Box-Cox power λ contains 1, the power that leaves the response unchanged. So there is no evidence that the response needs a transformation.",
    suggests: (lambda: string, formula: string) =>
      `The suggested power is ${lambda}, which is the simple value closest to the Box-Cox estimate within its confidence interval. With this power, the model becomes ${formula}.`,
    noRound:
      "No simple power (such as 0.5 or 2) lies inside the confidence interval, so no transformation is suggested.",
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
        "The original version of the Breusch-Pagan test assumes that the errors are normally distributed. This is the version in Kutner's textbook.",
      white:
        "White's statistic is large when the predictors, their squares and their products explain much of the variation in the squared residuals.",
      whiteSpecial:
        "This version of White's statistic is large when the fitted values and their squares explain much of the variation in the squared residuals.",
      goldfeldQuandt:
        "The Goldfeld-Quandt test sorts the observations, and fits the model separately to a lower group from the start of the list and an upper group from the end. Its statistic is the mean square error of the upper group divided by that of the lower group.",
      brownForsythe:
        "The Brown-Forsythe test splits the residuals into two groups and finds the distance of each residual from its group's median. A two-sample t statistic then compares the mean distances of the two groups.",
      spearman:
        "This t statistic is based on Spearman's rank correlation. With the observations sorted, it tests whether the residuals tend to grow or shrink in size from the first to the last.",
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
        : "The test regresses the squared residuals on a set of predictors, and has one degree of freedom for each of them. A predictor that can be calculated exactly from the others is not counted.";
    // The first degrees of freedom are those of the numerator, which is the upper group.
    const ofGroup = `The degrees of freedom equal the number of observations in the ${groupName(term !== 0)} group minus the number of coefficients fitted to that group.`;
    return ["Degrees of freedom of the test", kind === "goldfeldQuandt" ? ofGroup : usual];
  },
  halfSize: ({ term, names }) => [
    `Size of the ${groupName(term === 0)} group`,
    `The observations are sorted by ${sortKey(names)}. The test compares the spread of the residuals in the lower group (the first observations) with their spread in the upper group (the last observations).`,
  ],
  halfSpread: ({ other, term, names }) =>
    spreadKindAt(other) === "goldfeldQuandt"
      ? [
          `Residual sum of squares of the ${groupName(term === 0)} group`,
          `Sort the observations by ${sortKey(names)}, and fit the model again using only the ${groupName(term === 0)} group.`,
        ]
      : [
          `Mean absolute deviation in the ${groupName(term === 0)} group`,
          `Split the observations into two groups at the median of ${names[0] || "the fitted values"}. In the ${groupName(term === 0)} group, find the distance of each residual from the group's median residual, and average these distances.`,
        ],
  pooledSd: () => [
    "Pooled standard deviation",
    "The Brown-Forsythe test uses the distance of each residual from the median of its group. The pooled standard deviation measures how much these distances vary within the two groups. It has n − 2 degrees of freedom.",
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
    "The autocorrelation measures how similar each residual is to the previous one, and it is approximately 1 − DW / 2, where DW is the Durbin-Watson statistic.",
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
          `The Box-Cox method raises ${y} to different powers, rescales the results so that they can be compared, and fits the model to each. The best power gives the smallest residual sum of squares.`,
        ]
      : [
          "Confidence limit for the Box-Cox power",
          "Each power λ gives a model with its own residual sum of squares. The confidence interval contains every λ for which this sum is at most exp(χ² / n) times the smallest such sum. Here χ² is the critical value of the χ² distribution with 1 degree of freedom.",
        ],
  boxCoxSs: () => [
    "Residual sum of squares for one power",
    "To try a power λ, replace the response y with (y^λ − 1) / (λ g^(λ − 1)) and refit the model. Here g is the geometric mean of y. For λ = 0, replace y with g ln y instead.",
  ],
} satisfies Partial<StepSentences>;
