// Words for summary statistics and plots of the columns, and for choosing rows by a condition.
import type { StepSentences } from "../../phrasing/phrasing.js";

export const enDescribe = {
  describe: {
    title: "Summary statistics",
    column: "Column",
    missing: "Missing",
    mean: "Mean",
    sd: "SD",
    fiveNumbers: ["Min", "Q₁", "Median", "Q₃", "Max"],
    note: "The standard deviation (SD) is calculated with n − 1 in the denominator. The quartiles match those from R and from Excel's QUARTILE function. Your textbook or handheld calculator may use another rule and give different quartiles.",
    correlations: "Correlations",
    pairwise: (least: number, most: number) =>
      `Each correlation uses the observations that have values for both variables, so the sample size ranges from ${least} to ${most}.`,
    tooWide:
      "The correlation matrix is not shown, because there are more than 200 columns to correlate.",
    count: "Count",
    commonest: (shown: number, all: number) =>
      `The table shows the ${shown} most common of the ${all} different values.`,
    drawn: "Columns to plot",
    histograms: "Histograms and box plots",
    histogramOf: (name: string) => `Histogram and box plot of ${name}`,
    aboutBins:
      "In a histogram, a value on the boundary between two bins is counted in the right-hand bin. In a box plot, each whisker extends to the furthest value that is no more than 1.5 times the interquartile range (IQR) from the box.",
    scatter: "Scatterplot",
    scatterOf: (y: string, x: string) => `Scatterplot of ${y} against ${x}`,
    matrix: "Scatterplot matrix",
    aboutMatrix:
      "To fit a regression line to a pair of variables, choose their scatterplot. The variable on the vertical axis becomes the response.",
    fitPair: (y: string, x: string) => `Regress ${y} on ${x}`,
  },
  filter: {
    column: "Rows where",
    relation: "Comparison",
    is: "is",
    isNot: "is not",
    value: "Value",
    apply: "Use these rows",
    and: "And this too",
    or: "Or this",
    condition: "Condition",
  },
};

export const enDescribeSteps = {
  quartileY: (s) => [
    [
      `Minimum of ${s.y}`,
      `First quartile of ${s.y}`,
      `Median of ${s.y}`,
      `Third quartile of ${s.y}`,
      `Maximum of ${s.y}`,
    ][s.other] ?? "",
    s.other % 4 === 0
      ? `Sort the values of ${s.y} from smallest to largest, and take the ${s.other === 0 ? "first" : "last"} one.`
      : `Sort the values of ${s.y} from smallest to largest, and go ${25 * s.other}% of the way along the list. Take the value at that position. If the position falls between two values, interpolate between them.`,
  ],
} satisfies Partial<StepSentences>;
