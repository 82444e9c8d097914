// x from y.
import type { StepSentences } from "../../phrasing/phrasing.js";

export const enCalibration = {
  calibration: {
    title: "x from y",
    section: "x from y (calibration)",
    label: (y: string) => `Readings of ${y}`,
    hint: "One or more readings of the same sample, with spaces between them.",
    sample: (count: number) => `Sample, from ${count === 1 ? "1 reading" : `${count} readings`}`,
    xIntercept: "x-intercept",
    detectionLimit: "Detection limit",
    quantificationLimit: "Quantification limit",
    limitNames: ["LOD", "LOQ"],
    additions:
      "If these data come from the method of standard additions, the sample's content is the x-intercept without its sign.",
    belowDetection:
      "The result is below the detection limit, so it cannot be told from a blank. Report it as not detected.",
    belowQuantification:
      "The result is above the detection limit but below the quantification limit, so the substance is detected but its amount is too uncertain to report.",
    weak: "The slope is not significant, so these intervals mean little: almost any x could give that y.",
    outside: "The sample lies outside the range of the standards, where the line may not hold.",
    picture: "The dashed path leads from the reading to its x, and the band is that x's interval.",
  },
};

export const enCalibrationSteps = {
  readingCount: () => ["Number of readings", "Those that you gave for the sample."],
  readingWeight: () => [
    "Weight of a reading",
    "From the weights' own rule, at the sample's x and y.",
  ],
  meanReading: (s) => ["Mean reading", `The mean of the sample's readings, as ${s.y}.`],
  crossing: (s) =>
    s.other === 0
      ? [
          `${s.x} of the sample`,
          "Solve the fitted line for x. Fitting x on y would give another line, and a wrong interval.",
        ]
      : ["x-intercept", "Where the line reaches 0."],
  crossingError: (s) => [
    "Standard error of that x",
    s.other === 0
      ? "It has the readings' own error and the line's, carried over to x by the slope."
      : "It has only the line's error, since 0 is not a reading.",
  ],
  crossingLower: (s) => [`Lower ${s.percent}% limit for x`, "The estimate minus its margin."],
  crossingUpper: (s) => [`Upper ${s.percent}% limit for x`, "The estimate plus its margin."],
  unloggedCrossing: () => [
    "With the logarithm undone",
    "Undoing the logarithm of the estimate and of each limit gives them in the units of the standards.",
  ],
  detectionLimit: () => [
    "Detection limit",
    "The least x that can be told from 0, by ICH's rule. Some books use 3, or the standard deviation of blanks.",
  ],
  quantificationLimit: () => [
    "Quantification limit",
    "The least x that can be measured to about 10%, by ICH's rule.",
  ],
} satisfies Partial<StepSentences>;
