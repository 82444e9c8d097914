// Words for predictions, with their confidence intervals and prediction intervals.
import type { StepSentences } from "../../phrasing/phrasing.js";

export const enPrediction = {
  predictions: {
    title: "Predictions",
    label: "New values",
    hint: (columns: string) =>
      `Type or paste one line for each prediction${columns && `, with the values of ${columns}`}.${columns && " Give just the values, or write each one as name\u00A0=\u00A0value."}`,
    fit: "Predicted",
    from: "From",
    to: "To",
    mean: "mean",
    single: "new observation",
    median: "Median",
    intervals: (percent: string) =>
      `The first interval is a ${percent}% confidence interval for the mean response at these predictor values. The second is a ${percent}% prediction interval for one new observation.`,
    wider:
      "The prediction interval is wider because new observations also vary around the mean response.",
    options: "Mean of several observations, and joint intervals",
    weightLabel: "Weight of the new observation",
    needsOwnWeight:
      "The weights depend on the response, which is not known for a new observation. To get a prediction interval, enter the weight of the new observation. That weight is usually calculated from the predicted value.",
    needsWeight: (columns: string) =>
      `A prediction interval needs the weight of the new observation. Enter the weight directly, or give ${columns} along with the other new values, in the form name\u00A0=\u00A0value.`,
    meanOfLabel: "New observations to average",
    meanOf: (count: number) => `mean of ${count} new`,
    intervalsOfMean: (percent: string, count: number) =>
      `The first interval is a ${percent}% confidence interval for the mean response at these predictor values. The second is a ${percent}% prediction interval for the mean of ${count} new observations.`,
    geometric: (name: string) =>
      `The model predicts the logarithm of ${name}, so the back-transformed prediction estimates the median of ${name}. The back-transformed prediction interval is for the geometric mean of the new observations.`,
    jointLabel: "Confidence level applies to",
    joints: {
      each: "Each interval separately",
      bonferroni: "All together (Bonferroni)",
      workingHotelling: "All together (Working-Hotelling, Scheffé)",
    },
    together: {
      bonferroni: (count: number) =>
        count === 1
          ? "There is only one prediction, so the Bonferroni method gives the usual intervals."
          : `The Bonferroni method widens the intervals so that the confidence level applies to all ${count} confidence intervals at once. Separately, it applies to all ${count} prediction intervals at once.`,
      workingHotelling: (count: number) =>
        `The confidence intervals for the mean use the Working-Hotelling method, so the confidence level holds for all possible predictor values at once. ${count === 1 ? "The prediction interval is the usual one, because there is only one prediction" : `The prediction intervals use the Scheffé method, so the confidence level holds for all ${count} of them at once`}.`,
    },
    unseen: (row: number, message: string) => `New row ${row}: ${message}`,
    extrapolated: (columns: string) =>
      `This prediction is an extrapolation, because the new values lie outside the observed range of ${columns}. The model may not be valid outside that range, and the intervals may be too narrow.`,
    aboutMedian: (name: string) =>
      `The model predicts the logarithm of ${name}, so the back-transformed prediction estimates the median of ${name}, not its mean. The back-transformed interval is a prediction interval for one new observation.`,
    meanBand: "The band shows the confidence interval for the mean response.",
    bands:
      "The inner band shows the confidence interval for the mean response, and the outer band shows the prediction interval.",
    more: (shown: number) =>
      `Only the first ${shown} predictions are shown. Use the Export menu to copy all the predictions.`,
  },
};

export const enPredictionSteps = {
  newX: (s) => [
    `${s.x}, new row ${s.row}`,
    "This predictor value comes from what you entered for the prediction. Any transformations or dummy variables are calculated in the same way as for the original data.",
  ],
  newWeight: (s) => [
    `Weight of new row ${s.row}`,
    "The weight of a new observation is calculated in the same way as the weights of the original data, unless you enter it yourself.",
  ],
  prediction: (s) => [
    `Prediction for new row ${s.row}`,
    `To predict ${s.y}, substitute the new predictor values into the regression equation.`,
  ],
  newLeverage: (s) => [
    `Leverage of new row ${s.row}`,
    `The leverage of a new point is the variance of its fitted value divided by the variance of the errors. ${s.spansConstant ? "The leverage increases as the point moves away from the centre of the data" : "In a model without an intercept, the leverage increases as the point moves away from the origin"}.`,
  ],
  meanLower: (s) => [
    `Lower ${s.percent}% limit for the mean`,
    "The lower confidence limit is the predicted value minus the margin of error for the mean response.",
  ],
  meanUpper: (s) => [
    `Upper ${s.percent}% limit for the mean`,
    "The upper confidence limit is the predicted value plus the margin of error for the mean response.",
  ],
  newCount: () => [
    "Number of new observations",
    "You choose how many new observations to average, and the prediction interval is for their mean.",
  ],
  meanStdError: () => [
    "Standard error of the mean response",
    "The standard error of the mean response measures how much the predicted value at these predictor values would vary from sample to sample.",
  ],
  newStdError: () => [
    "Standard error of prediction",
    "The standard error of prediction combines the uncertainty in the fitted model with the random variation of new observations around the mean response.",
  ],
  intervalCount: () => [
    "Number of intervals",
    "Count the predictions that you asked for, leaving out any that have a missing predictor value.",
  ],
  jointMultiplier: ({ other }) => [
    ["Working-Hotelling multiplier", "Scheffé multiplier", "Bonferroni multiplier"][other] ?? "",
    "The multiplier replaces the usual critical value of t, so that the confidence level applies to all the intervals together.",
  ],
  newLower: (s) => [
    `Lower ${s.percent}% prediction limit`,
    "The lower prediction limit is the predicted value minus the margin of error, which is the critical value times the standard error of prediction.",
  ],
  newUpper: (s) => [
    `Upper ${s.percent}% prediction limit`,
    "The upper prediction limit is the predicted value plus the margin of error, which is the critical value times the standard error of prediction.",
  ],
  median: () => [
    "Back-transformed value",
    "The model predicts a logarithm. Back-transform the prediction and its limits (take their antilogarithms) to return to the original units. In those units, the prediction estimates the median of the response, not its mean.",
  ],
} satisfies Partial<StepSentences>;
