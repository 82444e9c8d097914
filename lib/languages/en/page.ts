import { counted } from "./messages.js";

export const enPage = {
  tagline: "Regression, with the working shown",
  ways: { title: "Start from", data: "Data", withoutData: "No raw data", practice: "Practice" },
  menu: "Menu",
  settings: "Settings",
  more: "More",
  squaresForShort: "Squares",
  fold: { show: "Show", hide: "Hide", change: "Change", done: "Done" },
  lists: "Lists",
  keyFigures: {
    r: "correlation",
    multipleR: "multiple correlation",
    rSquared: "accounted for",
    sigma: "residual SD",
    n: "sample size",
  },
  asTable: "As a table",
  examples: "Examples",
  exampleNames: {
    hoursScore: "Study hours and exam score",
    gpaAct: "Grade average and ACT score",
    anscombe1: "Anscombe I: a line",
    anscombe2: "Anscombe II: a curve",
    anscombe3: "Anscombe III: an outlier",
    anscombe4: "Anscombe IV: one influential point",
    plants: "Plant height by soil, with a category (made up)",
    rent: "Rent, with two predictors (made up)",
  },
  source: (credit: string) => `Source: ${credit}`,
  data: "Data",
  dataPlaceholder:
    "Paste a table, drop a file, or type:\n\nx: 1, 2, 3\ny: 4, 5, 7\n\nor pairs: (1, 4), (2, 5), (3, 7)\nor code: x <- c(1, 2, 3)",
  response: "Response",
  predictors: "Predictors",
  swap: "Swap axes",
  formula: "Formula",
  modelOptions: "Model options",
  intercept: "Include an intercept",
  level: "Confidence level, %",
  results: "Results",
  tabs: {
    fit: "Fit",
    squares: "Sums of squares",
    steps: "Steps",
    diagnostics: "Diagnostics",
    predict: "Predict",
    practice: "Practice",
  },
  working: {
    title: "Working",
    stages: {
      reading: "Reading the table",
      summing: "Summing products",
      solving: "Solving",
      rows: "Going through the rows",
    },
    cancel: "Cancel",
    cancelled: "Cancelled.",
    resume: "Fit again",
  },
  starting: "Starting…",
  noResult: "No result yet. The message beside the data says why.",
  failures: {
    unsupported:
      "The calculator could not run. Reload the page; it needs WebAssembly and workers to be allowed.",
    download:
      "A part of the calculator could not be downloaded. Check the connection and try again. If that does not help, reload the page.",
    bug: (detail: string) =>
      `The calculator failed through a fault of its own, not of your data: ${detail}`,
    retry: "Try again",
  },
  discard: { text: "This discards your answers.", yes: "Discard them", no: "Keep them" },
  undo: "Undo",
  redo: "Redo",
  testHypothesis: "Test a hypothesis",
  compareModels: "Compare two models",
  moreStatistics: "More statistics",
  asR: "As R prints it",
  fittedAxis: (response: string) => `fitted ${response}`,
  scatterLabel: (response: string, across: string, n: number) =>
    `Scatter plot of ${response} against ${across}: ${counted(n, "point")}, the fitted line and the residuals. The Sums of squares tab has the values.`,
  thinned: (n: number) =>
    `Overlapping points are merged. Denser places hold more of the ${n.toLocaleString("en")} rows.`,
  splitIntroduction: (intercept: boolean): string =>
    intercept
      ? "Each y differs from the mean ȳ. The model accounts for the part ŷ − ȳ, and the residual y − ŷ is left over. Square each of the three, and sum each over the rows: the two parts give the total."
      : "There is no intercept, so deviations are taken from 0, not from the mean. The model accounts for the part ŷ of each y, and the residual y − ŷ is left over. Square each of the three, and sum each over the rows: the two parts give the total.",
  againstFitted: "Each point is placed by its fitted value, so the fit is a straight line here.",
  language: "Language",
  notation: {
    sums: "Sums of squares",
    line: "Line",
    digits: "Significant digits",
  },
  clickHint: "Choose any number to see where it came from.",
  step: { uses: "It uses:", back: "Back", close: "Close" },
  methods: { title: "Method", deviations: "Deviations from the means", rawSums: "Raw sums" },
  asText: "Formulas as plain text",
  fractions: "Exact fractions",
  picture: {
    squares: "Squares",
    point: (row: number, x: string, y: string) => `Row ${row}: ${x}, ${y}`,
    hint: "Drag a point, or choose one and type. With a point in focus, the arrow keys move it, and Page Up and Page Down choose another.",
    fixedHint: "These points are computed from the data, so change them in the data box.",
    none: "none",
    exclude: "Exclude",
    include: "Bring back",
    add: "Add a point",
  },
  excluded: (rows: string) => `Excluded rows: ${rows}.`,
  exclusionsLost: (rows: string, count: number): string =>
    count === 1
      ? `Row ${rows} was excluded, but is no longer in the data, so that exclusion is dropped.`
      : `Rows ${rows} were excluded, but are no longer in the data, so those exclusions are dropped.`,
  exclusionsReplaced: (rows: string) =>
    `The data has changed, so no row is excluded now. Excluded before: ${rows}.`,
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
    holds:
      "To the digits shown, this is the least-squares line: no other has a smaller residual sum, and the two parts add up to the total.",
    above: (excess: string) => `Your residual sum is ${excess} above the least.`,
    byChance: "The two parts happen to add up here, but that does not make the line the best.",
    fails: (cross: string) =>
      `The two parts do not add up to the total. The cross-products, which least squares makes 0, come to ${cross}.`,
  },
  exports: {
    nothing: "There is nothing to export here.",
    outdated: "The model changed before the export was ready. Export it again.",
    title: "Export",
    tables: "Copy a table",
    solution: "Worked solution",
    plot: "Plot",
    rows: "Rows as CSV",
    script: "R script",
    copy: "Copy",
    save: "Save",
    copied: "Copied.",
    written: (file: string) => `Saved as ${file}.`,
    sent: (name: string) => `Sent to your browser's downloads: ${name}`,
    mayBeBlocked: (name: string) =>
      `If ${name} did not download, this page may not save files here.`,
    instead: {
      text: "Copy the text below.",
      picture: "Copy or save the picture below.",
      file: "Open the page in a tab of its own.",
    },
    copyByHand: "Copying is not allowed here. Select this text and copy it yourself.",
  },
  privacy: "Your data stays in this browser.",
  licences: "Licences",
};
