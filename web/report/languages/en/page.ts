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
  tabs: { fit: "Fit", squares: "Sums of squares", steps: "Steps" },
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
  againstFitted:
    "With several terms, each point is placed by its fitted value, so the fit is a straight line here.",
  language: "Language",
  notation: {
    title: "Notation",
    sums: "Sums of squares",
    line: "Line",
    digits: "Significant digits",
  },
  clickHint: "Choose any number to see where it came from.",
  step: { uses: "It uses:", back: "Back", close: "Close" },
  methods: { title: "Method", deviations: "Deviations from the means", rawSums: "Raw sums" },
  fractions: "Exact fractions",
  picture: {
    show: "Show",
    as: "As",
    segments: "Segments",
    squares: "Squares",
    point: (row: number, x: string, y: string) => `Row ${row}: ${x}, ${y}`,
    hint: "Drag a point, or choose one and type. With a point in focus, the arrow keys move it, and Page Up and Page Down choose another.",
    fixedHint: "These points are computed from the data, so change them in the data box.",
    none: "none",
    exclude: "Exclude",
    include: "Bring back",
    add: "Add a point",
    undo: "Undo",
    redo: "Redo",
  },
  excluded: (rows: string) => `Excluded rows: ${rows}.`,
  includeAll: "Bring them back",
  trial: {
    title: "Try your own line",
    introduction:
      "Drag the ends of the dashed line, drag its mark on the map, or type. How small can you make its sum of squared residuals?",
    intercept: "Intercept",
    slope: "Slope",
    end: (left: boolean) =>
      `${left ? "Left" : "Right"} end of your line. The up and down keys move it.`,
    mark: "Your line on the map. The arrow keys move it.",
    map: "Each point of the map is a line. Lines on one ring have the same residual sum, and the cross marks the least.",
    yours: "Your line",
    best: "Least squares",
    showBest: "Go to the best line",
    startAgain: "Start again",
    holds: "Here the two parts add up to the total.",
    fails: (cross: string) =>
      `For your line the two parts do not add up to the total. The cross-products, which least squares makes 0, come to ${cross}.`,
  },
  exports: {
    title: "Export",
    tables: "Copy a table",
    solution: "Worked solution",
    plot: "Plot",
    rows: "Rows as CSV",
    script: "R script",
    copy: "Copy",
    save: "Save",
    copied: "Copied.",
    saved: (file: string) => `Saved as ${file}.`,
    copyByHand: "Copying is not allowed here. Select this text and copy it yourself.",
  },
  privacy: "Your data stays in this browser.",
  licences: "Licences",
};
