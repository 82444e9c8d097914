// Predictions and their intervals.
import type { StepSentences } from "../../phrasing/phrasing.js";

export const enPrediction = {
  predictions: {
    title: "Predictions",
    label: "New values",
    hint: (columns: string) =>
      `Type or paste a line for each prediction${columns && `, with its ${columns}`}.${columns && " Give the values alone, or as name\u00A0=\u00A0value."}`,
    fit: "Predicted",
    from: "From",
    to: "To",
    mean: "mean",
    single: "new observation",
    median: "Median",
    intervals: (percent: string) =>
      `Both intervals are at ${percent}%. The first is for the mean response at these values. The second is for one new observation.`,
    wider: "It is wider, because that has an error of its own.",
    options: "The mean of several, and joint intervals",
    weightLabel: "Weight of the new observation",
    needsOwnWeight:
      "The weights depend on the response, which is not known for a new observation. To get an interval for one, state its weight. It is usual to work that out from the predicted value.",
    needsWeight: (columns: string) =>
      `An interval for a new observation needs that observation's weight. Give the value of ${columns} with the new values, as name\u00A0=\u00A0value, or state the weight itself.`,
    meanOfLabel: "New observations to average",
    meanOf: (count: number) => `mean of ${count} new`,
    intervalsOfMean: (percent: string, count: number) =>
      `Both intervals are at ${percent}%. The first is for the mean response at these values. The second is for the mean of ${count} new observations.`,
    geometric: (name: string) =>
      `Undoing the logarithm gives the median of ${name}, with the interval for the geometric mean of the new observations.`,
    jointLabel: "The intervals hold",
    joints: {
      each: "Each on its own",
      bonferroni: "Together, by Bonferroni",
      workingHotelling: "Together, by Working-Hotelling and Scheffé",
    },
    together: {
      bonferroni: (count: number) =>
        `By Bonferroni's method, the level is for all ${count} intervals of a kind at once.`,
      workingHotelling: (count: number) =>
        `The level is for the means at all values at once (Working-Hotelling), and for the other intervals, ${count} in all, at once (Scheffé).`,
    },
    unseen: (row: number, message: string) => `New row ${row}: ${message}`,
    extrapolated: (columns: string) =>
      `Extrapolation in ${columns}: this is outside the fitted data, where the model may not hold and the intervals may be too narrow.`,
    aboutMedian: (name: string) =>
      `Undoing the logarithm gives the median of ${name}, not its mean, with the interval for a new observation.`,
    meanBand: "The band is for the mean response.",
    bands: "The inner band is for the mean, and the outer for new observations.",
    more: (shown: number) => `The first ${shown} are shown. The Export menu copies them all.`,
  },
};

export const enPredictionSteps = {
  newX: (s) => [
    `${s.x}, new row ${s.row}`,
    "From the new values, transformed and coded as the fitted data were.",
  ],
  newWeight: (s) => [
    `Weight of new row ${s.row}`,
    "It is computed from the new values in the same way as the weights of the fit, or else it is the weight that you gave.",
  ],
  prediction: (s) => [
    `Prediction for new row ${s.row}`,
    `The fitted equation for ${s.y}, at the new values.`,
  ],
  newLeverage: (s) => [
    `Leverage of new row ${s.row}`,
    "The prediction's variance, in units of the error variance. It grows away from the centre of the data.",
  ],
  meanLower: (s) => [
    `Lower ${s.percent}% limit for the mean`,
    "The prediction minus the margin for the uncertainty of the fit.",
  ],
  meanUpper: (s) => [
    `Upper ${s.percent}% limit for the mean`,
    "The prediction plus the margin for the uncertainty of the fit.",
  ],
  newCount: () => ["Number of new observations", "Their mean is what is predicted. You choose it."],
  meanStdError: () => [
    "Standard error of the mean response",
    "How far the fitted value at this place varies from sample to sample.",
  ],
  newStdError: () => [
    "Standard error of prediction",
    "Under the root, it has the new data's own error as well as the fit's.",
  ],
  intervalCount: () => ["Number of intervals", "The new rows that have all their values."],
  jointMultiplier: ({ other }) => [
    ["Working-Hotelling multiplier", "Scheffé's multiplier", "Bonferroni's multiplier"][other] ??
      "",
    "It takes the place of t*, so that the intervals all hold at once.",
  ],
  newLower: (s) => [
    `Lower ${s.percent}% prediction limit`,
    "The prediction minus a margin for both the fit and the new data.",
  ],
  newUpper: (s) => [
    `Upper ${s.percent}% prediction limit`,
    "The prediction plus a margin for both the fit and the new data.",
  ],
  median: () => [
    "With the logarithm undone",
    "Undoing the logarithm keeps the middle value in the middle, and the limits at the ends. It does not give the mean.",
  ],
} satisfies Partial<StepSentences>;
