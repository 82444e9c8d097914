import type { TableInfo } from "../../../../wasm/workspace.js";
import { counted } from "./messages.js";

export const enPage = {
  tagline: "Regression, with the working shown",
  examples: "Examples",
  exampleNames: {
    hoursScore: "Study hours and exam score",
    gpaAct: "Grade average and ACT score",
    anscombe1: "Anscombe I: a line",
    anscombe2: "Anscombe II: a curve",
    anscombe3: "Anscombe III: an outlier",
    anscombe4: "Anscombe IV: one influential point",
    rent: "Rent, with two predictors (made up)",
  },
  source: (credit: string) => `Source: ${credit}`,
  data: "Data",
  dataPlaceholder: "Paste a table here, with the column names in its first row.",
  reading: ({ rows, columns, delimiter, hasHeader }: TableInfo) =>
    `${counted(rows, "row")}, ${counted(columns.length, "column")}, ${delimiter}-separated${hasHeader ? "" : ", no header"}.`,
  response: "Response",
  predictors: "Predictors",
  swap: "Swap axes",
  formula: "Formula",
  modelOptions: "Model options",
  intercept: "Include an intercept",
  level: "Confidence level, %",
  results: "Results",
  tabs: { fit: "Fit", squares: "Sums of squares" },
  starting: "Starting…",
  noResult: "No result yet. The message beside the data says why.",
  engineFailed:
    "The calculator could not run. Reload the page; it needs a browser from 2023 or later.",
  moreStatistics: "Quality of fit and residuals",
  asR: "As R prints it",
  fittedAxis: (response: string) => `fitted ${response}`,
  scatterLabel: (response: string, across: string, n: number) =>
    `Scatter plot of ${response} against ${across}: ${counted(n, "point")}, the fitted line and the residuals. The Sums of squares tab has the values.`,
  thinned: (shown: number, n: number) =>
    `Overlapping points are merged: ${shown.toLocaleString("en")} of ${n.toLocaleString("en")} are drawn.`,
  splitIntroduction: (intercept: boolean): string =>
    intercept
      ? "Each y differs from the mean ȳ. The model accounts for the part ŷ − ȳ, and the residual y − ŷ is left over. Square all three and add them up: the two parts give the total."
      : "There is no intercept, so deviations are taken from 0, not from the mean. The model accounts for the part ŷ of each y, and the residual y − ŷ is left over. Square all three and add them up: the two parts give the total.",
  privacy: "Your data stays in this browser.",
  licences: "Licences",
};
