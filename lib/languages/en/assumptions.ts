// The assumptions, and the tests of each.
import { spreadKindAt } from "../../analysis/findings.js";
import type { StepSentences } from "../../phrasing/phrasing.js";

export const enAssumptions = {
  assumptions: {
    title: "Tests of the assumptions",
    questions: {
      shape: "Is the shape right?",
      spread: "Is the spread equal?",
      normal: "Are the errors normal?",
      order: "Are the errors independent?",
      rows: "Is any row unusual?",
      overlap: "Do the predictors overlap?",
    },
    more: {
      shape: "More plots, and a power of the response",
      spread: "The plot, and other tests of equal variance",
      normal: "Q-Q plot and histogram",
      order: "The plot, and the table's bounds",
      rows: "Leverage and influence",
      overlap: "Each term's inflation",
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
    spreadTitle: "Tests of equal variance",
    equalSpread: "the errors have one variance",
    unequalSpread: "their variance changes",
    growingSpread: "their variance grows along the order",
    orderBy: "Order the rows by",
    usualOrder: "the default",
    orderedBy: (column: string | null) =>
      `Where a test orders the rows, it is by ${column ?? "their fitted values"}.`,
    ends: "Rows at each end",
    aboutSpread: (rejects: boolean): string =>
      rejects
        ? "The spread of the errors seems to change with the predictors. Consider a transform, weights or robust errors."
        : "There is no clear sign that the spread changes. With few rows, the test can easily miss it.",
    shapiroWilk: "Shapiro-Wilk",
    tooFewRows: "With so few rows to spare, this says nothing about the errors.",
    aboutNormality: (rejects: boolean): string =>
      rejects
        ? "The residuals do not look normal. With many rows even a harmless departure shows, so look at the Q-Q plot."
        : "There is no clear departure from normality. That does not prove the errors normal.",
    histogram: "Histogram of the residuals",
    aboutShape: (rejects: boolean): string =>
      rejects
        ? "The means of repeated rows stray from the model by more than chance would explain."
        : "The means of repeated rows show no clear departure from the model.",
    byEye: "Lack of fit cannot be tested here, so judge by the plot.",
    largestInflation: "Largest variance inflation",
    aboutInflation: (names: string, isSevere: boolean): string =>
      !names
        ? "No term has a variance inflation factor above 5, so multicollinearity is not a concern."
        : isSevere
          ? `Yes. The variance inflation factor is above 10 for ${names}, which indicates serious multicollinearity.`
          : `Somewhat. The variance inflation factor is between 5 and 10 for ${names}, which indicates moderate multicollinearity.`,
    aliased: (names: string) =>
      `Yes. The other terms determine ${names} exactly, which is perfect multicollinearity.`,
    someReject: (names: string, count: number, total: number) =>
      `The tests disagree. ${count} of the ${total} tests ${count === 1 ? "finds" : "find"} that the variance of the errors changes: ${names}. Look at the plot before you decide.`,
    needsPower:
      "The Box-Cox interval does not contain 1, which suggests transforming the response.",
    byQuantiles: "Judge normality by the Q-Q plot.",
  },
  order: {
    title: "Durbin-Watson",
    statistic: "Statistic, DW",
    autocorrelation: "Autocorrelation of the residuals",
    p: "p, against positive autocorrelation",
    lower: "Lower bound, dL",
    upper: "Upper bound, dU",
    zones: {
      positive: "DW < dL: positive autocorrelation.",
      perhapsPositive: "dL ≤ DW ≤ dU: the bounds do not decide.",
      neither: "dU < DW < 4 − dU: no autocorrelation is found.",
      perhapsNegative: "4 − dU ≤ DW ≤ 4 − dL: the bounds do not decide.",
      negative: "DW > 4 − dL: negative autocorrelation.",
    },
    zoneNames: ["positive", "?", "none found", "?", "negative"],
    atLevel: (alpha: string) => `The bounds are one-sided, at α = ${alpha}.`,
    approximate: "The table is large, so a beta distribution approximates the exact one.",
    verdicts: {
      positive:
        "There is evidence that neighbouring errors are alike, which is positive autocorrelation.",
      negative:
        "This p-value is for positive autocorrelation. One so near 1 is evidence that neighbouring errors alternate in sign, which is negative autocorrelation.",
      none: "There is no evidence that neighbouring errors are correlated.",
    },
    sorted: (by: string | null, within: string | null) =>
      `The rows are taken in ${by === null ? "the table's order" : `the order of ${by}`}${within === null ? "" : `, for one ${within} after another`}.`,
    needsOrder: "This means something only if the rows are in a natural order, such as time.",
    lagged: "With the response's own lag among the predictors, this test misses autocorrelation.",
  },
  boxCox: {
    title: "Box-Cox power",
    best: "Best power, λ",
    sums: "Residual sums of the powers",
    range: "Powers from −2 to 2 were tried, and 0 stands for the logarithm.",
    stays: "1 is within the interval, so the data do not call for a transform.",
    suggests: (lambda: string, formula: string) =>
      `The nearest round power within the interval is ${lambda}: ${formula}`,
    noRound: "No round power lies within the interval.",
  },
};

export const enAssumptionsSteps = {
  spreadStatistic: ({ other }) => [
    "Statistic of the test of equal variance",
    {
      breuschPagan:
        "It is large when the predictors explain the size of the residuals. This is Koenker's form of Breusch-Pagan.",
      breuschPaganOriginal:
        "Breusch and Pagan's own form, as in Kutner. It relies on normal errors.",
      white:
        "White's statistic is large when the predictors, their squares and their products explain the size of the residuals.",
      whiteSpecial:
        "White's statistic, with the fitted values and their squares standing for the predictors.",
      goldfeldQuandt:
        "Goldfeld and Quandt's ratio: the mean square of the high rows over that of the low rows.",
      brownForsythe:
        "Brown and Forsythe's pooled t compares how far the residuals of the two halves lie from their medians.",
      spearman: "The t of the rank correlation between the residuals' sizes and the order.",
    }[spreadKindAt(other)],
  ],
  auxiliaryRSquared: ({ other }) => {
    const kind = spreadKindAt(other);
    const others =
      kind === "white" ? "the predictors, their squares and their products" : "the predictors";
    const on = kind === "whiteSpecial" ? "the fitted values and their squares" : others;
    return [
      "R² of the squared residuals",
      `From a second regression, of the squared residuals on ${on}, with a constant.`,
    ];
  },
  auxiliarySs: () => [
    "Model sum of the squared residuals",
    "From a second regression, of the squared residuals on the predictors, with a constant.",
  ],
  spreadDf: ({ other, term }) => {
    const kind = spreadKindAt(other);
    const usual =
      kind === "brownForsythe" || kind === "spearman"
        ? "Two fewer than the observations."
        : "One for each predictor in the regression of the squared residuals, less duplicates.";
    const ofHalf = `The ${term === 0 ? "high" : "low"} rows, less the coefficients fitted to them.`;
    return ["Degrees of freedom of the test", kind === "goldfeldQuandt" ? ofHalf : usual];
  },
  halfSize: ({ term, names }) => [
    `Size of the ${term === 0 ? "low" : "high"} group`,
    `The rows are put in order of ${names[0] || "their fitted values"}, and split.`,
  ],
  halfSpread: ({ other, term, names }) =>
    spreadKindAt(other) === "goldfeldQuandt"
      ? [
          `Residual sum of the ${term === 0 ? "low" : "high"} rows`,
          `From fitting the model again to that end of the rows, in order of ${names[0] || "their fitted values"}.`,
        ]
      : [
          `Mean distance in the ${term === 0 ? "low" : "high"} group`,
          `How far its residuals lie from their own median. The high rows are those above the median of ${names[0] || "the fitted values"}.`,
        ],
  pooledSd: () => [
    "Pooled standard deviation",
    "Of the distances around their two group means, on n − 2 degrees of freedom.",
  ],
  rankSquares: ({ names }) => [
    "Sum of squared differences of ranks",
    `Rank the residuals by size and the rows by ${names[0] || "their fitted values"}. Square each row's difference, and add.`,
  ],
  rankCorrelation: ({ names }) => [
    "Spearman's rank correlation",
    `The correlation between the ranks of the residuals' sizes and of ${names[0] || "the fitted values"}. Ties share their mean rank.`,
  ],
  autocorrelation: () => [
    "Autocorrelation of the residuals",
    "How alike neighbouring residuals are. It is roughly 1 − DW / 2.",
  ],
  durbinWatsonP: () => [
    "p-value of Durbin-Watson",
    "The chance of a statistic at most this large with these predictors, if the errors were independent and normal. Against negative autocorrelation, take 1 minus it.",
  ],
  durbinWatsonBound: ({ other }) => [
    `${other === 0 ? "Lower" : "Upper"} bound of Durbin-Watson`,
    "The critical value depends on the predictors. Tables give the least and the most that it can be, for this many rows and predictors.",
  ],
  boxCox: ({ other, y }) =>
    other === 0
      ? [
          "Box-Cox power",
          `The power of ${y} that leaves the least residual sum, once all are scaled to the same units.`,
        ]
      : [
          "A limit of the Box-Cox power",
          "Here the residual sum is exp(χ² / n) times the least, with χ² the critical value on 1 degree of freedom.",
        ],
  boxCoxSs: () => [
    "Residual sum of a power",
    "From fitting the model to (y^λ − 1) / (λ g^(λ − 1)), where g is the geometric mean of y. At λ = 0 that is g ln y.",
  ],
} satisfies Partial<StepSentences>;
