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
    extrapolated: (columns: string) =>
      `Extrapolation in ${columns}: this is outside the fitted data, where the model may not hold and the intervals may be too narrow.`,
    aboutMedian: (name: string) =>
      `Undoing the logarithm gives the median of ${name}, not its mean, with the interval for a new observation.`,
    bands: "The inner band is for the mean, and the outer for a new observation.",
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
    "It is 1 unless the new values have the column of weights.",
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
  newLower: (s) => [
    `Lower ${s.percent}% limit for a new observation`,
    "The margin also has the observation's own error, under the root.",
  ],
  newUpper: (s) => [
    `Upper ${s.percent}% limit for a new observation`,
    "The margin also has the observation's own error, under the root.",
  ],
  median: () => [
    "With the logarithm undone",
    "Undoing the logarithm keeps the middle value in the middle, and the limits at the ends. It does not give the mean.",
  ],
} satisfies Partial<StepSentences>;
