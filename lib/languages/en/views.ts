// The English words of the plots and controls that load after the first result.

export const enViews = {
  lists: {
    fillBoth: "Fill in both lists. Put the x and y values of each observation on the same line.",
    next: "Next value",
    minus: "Minus sign",
  },
  rowsOnShow: (first: number, last: number, all: number) => `Rows ${first} to ${last} of ${all}.`,
  profiles: {
    title: "Each predictor, with the others held constant",
    label: (y: string, x: string) =>
      `Predicted ${y} against ${x}, with the other predictors held constant`,
    limits: (percent: string) =>
      `The plots show ${percent}% confidence intervals for the mean response.`,
    held: (values: string) =>
      `Each plot varies one predictor. The others are held at their mean, or at their most common category if they are categorical: ${values}.`,
    more: (shown: number) => `The plots show only ${shown} of the predictors.`,
  },
  turn: {
    play: (total: string) => `Watch ${total} split`,
    slider: "Turn the horizontal line into the regression line",
    flat: "This horizontal line lies at the mean of y (or at 0 in a model without an intercept). It explains none of the variation, so its residual sum of squares equals the total sum of squares.",
    between: (cross: string) =>
      `For this line, the regression and residual sums of squares add up to ${cross} less than the total sum of squares. For the least-squares line, they add up to the total exactly.`,
    label: (sum: string, y: string, x: string) =>
      `A plot of ${y} against ${x}, showing the deviations that make up ${sum}. The table below lists their squares.`,
  },
  lineOutside:
    "Your line lies outside the plot. Changing the slope rotates the line around its intercept. To bring the line back, change the intercept too, or drag the line.",
  heightAtMean: "Height of the line at x̄",
  furtherMeasures: "Percentage error, elasticity and other measures",
  detectionLimits: "Limits of detection and quantification",
  route: {
    title: "The short solution",
    rest: "The full solution, section by section",
    contents: "Contents",
    openAll: "Open all",
    options: "Options",
    figure: "Figure to check",
    allRows: (count: number) => `Show all ${count} rows`,
    allTerms: "Show every term",
    tooMany: "To see every row, open the Sums of squares tab.",
  },
  checking: {
    title: "Residual plot",
    lookFor:
      "In the residual plot, look for a curve, a funnel shape or a point far from the rest. If the model suits the data, the points form an even band around 0.",
    smallSample:
      "In a sample this small, formal tests can easily miss a problem, so rely on the plots. Open a section below to see its test.",
    byEye: {
      shape: "Check that the residual plot shows no curve.",
      spread: "Check that the residuals do not fan out from left to right, or from right to left.",
      normal: "Check that the points of the Q-Q plot lie close to a straight line.",
      order:
        "Consider how the data were collected. Observations that are close in time, or come from the same subject, may not be independent.",
    },
    about: {
      shape: "Why linearity matters",
      spread: "Why constant variance matters",
      normal: "Why normality matters",
      order: "Why independence matters",
      rows: "Why influential observations matter",
      overlap: "Why multicollinearity matters",
    },
    nothing: "Every residual is 0, so there is nothing to check.",
  },
};
