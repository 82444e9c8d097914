// Words for calibration, which estimates x from readings of y.
import type { StepSentences } from "../../phrasing/phrasing.js";

export const enCalibration = {
  calibration: {
    title: "x from y",
    section: "x from y (calibration)",
    label: (y: string) => `Readings of ${y}`,
    hint: "Enter one or more readings of the same sample, separated by spaces.",
    sample: (count: number) => `Sample, from ${count === 1 ? "1 reading" : `${count} readings`}`,
    xIntercept: "x-intercept",
    detectionLimit: "Detection limit",
    quantificationLimit: "Quantification limit",
    limitNames: ["LOD", "LOQ"],
    additions:
      "In the method of standard additions, known amounts of a substance are added to the sample. If you used this method, the concentration before any addition is the absolute value of the x-intercept.",
    belowDetection:
      "The estimated x is below the detection limit, so the sample cannot be distinguished from a blank (a sample with none of the substance). Report the substance as “not detected”.",
    belowQuantification:
      "The estimated x is above the detection limit but below the quantification limit. The substance is detected, but its amount is too uncertain to report.",
    weak: "The slope is not significantly different from 0, so the confidence intervals for x are not reliable.",
    outside:
      "The estimated x lies outside the range of the calibration standards (the samples with known x). The calibration line may not be valid outside that range.",
    picture:
      "The dashed line leads from the reading to the estimated x, and the band shows the confidence interval for x.",
  },
};

export const enCalibrationSteps = {
  readingCount: () => ["Number of readings", "Count the readings that you entered for the sample."],
  readingWeight: () => [
    "Weight of a reading",
    "You can enter the weight of a reading yourself. Otherwise, the formula that gives the weights of the calibration standards is applied to the x and y of the sample.",
  ],
  meanReading: () => [
    "Mean reading",
    "Average the readings of the sample. If the response is transformed, first transform each reading in the same way.",
  ],
  crossing: (s) =>
    s.other === 0
      ? [
          `${s.x} of the sample`,
          "Substitute the mean reading for y in the regression equation, and solve for x. Do not regress x on y instead, because that gives a different line.",
        ]
      : [
          "x-intercept",
          "The x-intercept is the value of x at which the regression line has y = 0.",
        ],
  crossingError: (s) => [
    "Standard error of the estimated x",
    s.other === 0
      ? "The standard error of the estimated x combines the random error of the readings with the uncertainty in the regression line."
      : "The standard error of the x-intercept reflects only the uncertainty in the regression line, because y = 0 is not a measured value.",
  ],
  crossingLower: (s) => [
    `Lower ${s.percent}% limit for x`,
    "The lower confidence limit is the estimated x minus the margin of error.",
  ],
  crossingUpper: (s) => [
    `Upper ${s.percent}% limit for x`,
    "The upper confidence limit is the estimated x plus the margin of error.",
  ],
  unloggedCrossing: () => [
    "Back-transformed value",
    "The model uses the logarithm of x. Back-transform the estimate and its confidence limits (take their antilogarithms) to return to the original units of x.",
  ],
  detectionLimit: () => [
    "Detection limit",
    "The detection limit is the smallest x that can be distinguished from 0. The factor 3.3 in the formula comes from the international (ICH) guideline for analytical methods. Some books use a factor of 3, or base the limit on the standard deviation of blank samples.",
  ],
  quantificationLimit: () => [
    "Quantification limit",
    "The quantification limit is the smallest x that can be measured with a relative error of about 10%. The factor 10 in the formula comes from the international (ICH) guideline for analytical methods.",
  ],
} satisfies Partial<StepSentences>;
