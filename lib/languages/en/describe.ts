// Describing the columns, and choosing the rows.
import type { StepSentences } from "../../phrasing/phrasing.js";

export const enDescribe = {
  describe: {
    title: "Summary statistics",
    column: "Column",
    missing: "Missing",
    mean: "Mean",
    sd: "SD",
    fiveNumbers: ["Min", "Q₁", "Median", "Q₃", "Max"],
    note: "SD divides by n − 1. Quartiles are interpolated, as in R and Excel's QUARTILE; a calculator's may differ.",
    correlations: "Correlations",
    pairwise: (least: number, most: number) =>
      `Each pair is on the rows that have both values: from ${least} to ${most}.`,
    tooWide: "There are too many columns for a matrix of correlations. It takes up to 200.",
    count: "Count",
    commonest: (shown: number, all: number) => `The ${shown} commonest of ${all} values.`,
    drawn: "Columns to draw",
    histograms: "Histograms and box plots",
    histogramOf: (name: string) => `Histogram and box plot of ${name}`,
    aboutBins:
      "A bin holds its left edge. Whiskers reach the last values within 1.5 lengths of the box.",
    scatter: "Scatterplot",
    scatterOf: (y: string, x: string) => `Scatterplot of ${y} against ${x}`,
    matrix: "Scatterplot matrix",
    aboutMatrix:
      "Choose a plot to fit the column of its row, as y, on the one of its column, as x.",
    fitPair: (y: string, x: string) => `Fit ${y} on ${x}`,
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
      ? "One end of the values, put in order."
      : `Put the values in order and go ${25 * s.other}% of the way from the first to the last, weighting the two neighbours where that falls between them.`,
  ],
} satisfies Partial<StepSentences>;
