// The English words of the page's header, tabs and controls, which come with the first download.
import { counted } from "./messages.js";

export const enPage = {
  tagline: "A regression calculator that shows its working",
  ways: { title: "Start from", data: "Data", withoutData: "No raw data", practice: "Practice" },
  menu: "Menu",
  makeExercise: "Make an exercise",
  settings: "Settings",
  help: {
    title: "Help",
    glossary: "Glossary",
    guides: {
      student: "Guide for students",
      instructor: "Guide for instructors",
      programmer: "Guide for programmers",
    },
  },
  allTerms: (count: number) => `Show all ${count} terms`,
  more: "More",
  squaresForShort: "Squares",
  fold: { show: "Show", hide: "Hide", change: "Change", done: "Done" },
  lists: "Lists",
  keyFigures: {
    r: "correlation coefficient",
    multipleR: "multiple correlation",
    rSquared: "coefficient of determination",
    sigma: "residual standard error",
    n: "sample size",
  },
  asTable: "As a table",
  examples: "Examples",
  exampleNames: {
    hoursScore: "Study hours and exam score",
    gpaAct: "Grade point average and ACT score",
    anscombe1: "Anscombe I: a linear relationship",
    anscombe2: "Anscombe II: a curved relationship",
    anscombe3: "Anscombe III: an outlier",
    anscombe4: "Anscombe IV: one influential point",
    plants: "Plant height, with a categorical predictor (made-up data)",
    rent: "Rent, with two predictors (made-up data)",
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
    describe: "Describe",
    simulate: "Simulate",
    compare: "Compare",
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
      solving: "Solving the normal equations",
      drawing: "Drawing samples",
      rows: "Calculating each row",
    },
    cancel: "Cancel",
    cancelled: "The calculation was cancelled.",
    resume: "Fit again",
  },
  starting: "Loading…",
  noResult: "There is no result yet. The message beside the data explains why.",
  failures: {
    unsupported:
      "The calculator could not run. Reload the page, and check that your browser allows WebAssembly and web workers.",
    download:
      "Part of the calculator could not be downloaded. Check your connection and try again. If that does not help, reload the page.",
    bug: (detail: string) =>
      `Something went wrong in the calculator. Your data is not the cause. Details: ${detail}`,
    retry: "Try again",
  },
  discard: { text: "Your answers will be discarded.", yes: "Discard them", no: "Keep them" },
  undo: "Undo",
  redo: "Redo",
  testHypothesis: "Test a hypothesis",
  keepColumn: "Save fitted values or residuals as a column",
  someRows: "Use only some rows",
  onlyWhere: (condition: string) => `The model uses only the rows where ${condition}.`,
  allRows: "Use all rows",
  moreStatistics: "More statistics",
  printout: "As a program prints it",
  offer: { solve: "Solve it as an exercise", decline: "It is a table" },
  fittedAxis: (response: string) => `fitted ${response}`,
  scatterLabel: (response: string, across: string, n: number) =>
    `Scatterplot of ${response} against ${across}, showing ${counted(n, "observation")} and the fitted model. The values are listed in the Sums of squares tab.`,
  thinned: (n: number) =>
    `The plot has ${n.toLocaleString("en")} observations, so overlapping points are merged. The darker a point is, the more observations it represents.`,
  splitIntroduction: (intercept: boolean): string =>
    intercept
      ? "The deviation of each observation from the mean, y − ȳ, has two parts: the part that the model explains, ŷ − ȳ, and the residual, y − ŷ. Squaring each part and adding over all observations gives the regression and residual sums of squares. Together they make up the total sum of squares, Σ(y − ȳ)²."
      : "The model has no intercept, so deviations are measured from 0 instead of from the mean. Each observed value y has two parts: the fitted value, ŷ, and the residual, y − ŷ. Squaring each part and adding over all observations gives the regression and residual sums of squares. Together they make up the total sum of squares, Σy².",
  againstFitted:
    "The horizontal axis shows the fitted values, so the model appears as a straight line.",
  language: "Language",
  notation: {
    sums: "Sums of squares",
    deviations: "Sums of squared deviations",
    line: "Regression equation",
    digits: "Significant digits",
  },
  clickHint: "Choose any number or underlined term to see an explanation.",
  step: { uses: "Calculated from:", back: "Back", close: "Close" },
  methods: {
    title: "Method",
    deviations: "Deviations from the means",
    rawSums: "Raw sums (shortcut formulas)",
  },
  asText: "Formulas as plain text",
  fractions: "Exact fractions",
  picture: {
    squares: "Squares",
    point: (row: number, x: string, y: string) => `Row ${row}: ${x}, ${y}`,
    hint: "Drag a point, or select it and type new values. The arrow keys move the selected point, and Page Up and Page Down select another.",
    fixedHint:
      "These points show values calculated from the data, so they cannot be dragged. To move them, edit the data.",
    none: "none",
    exclude: "Exclude",
    include: "Bring back",
    add: "Add a point",
  },
  excluded: (rows: string) => `Excluded rows: ${rows}.`,
  exclusionsLost: (rows: string, count: number): string =>
    count === 1
      ? `Row ${rows} had been excluded, but it is no longer in the data.`
      : `Rows ${rows} had been excluded, but they are no longer in the data.`,
  exclusionsReplaced: (rows: string) =>
    `You had excluded these rows: ${rows}. Because the data changed, all rows are included again.`,
  includeAll: "Bring them back",
  trial: {
    title: "Try your own line",
    introduction:
      "Drag the ends of the dashed line, drag the point that represents it on the contour map, or type an intercept and a slope. How small can you make the residual sum of squares?",
    intercept: "Intercept",
    slope: "Slope",
    end: (left: boolean) =>
      `${left ? "Left" : "Right"} end of your line. Use the up and down arrow keys to move it.`,
    mark: "This point on the contour map represents your line. Use the arrow keys to move the point.",
    map: "Each point on this map represents one possible line. All points on the same contour give the same residual sum of squares, and the cross marks the least-squares line.",
    yours: "Your line",
    best: "Least squares",
    showBest: "Go to the best line",
    startAgain: "Start again",
    holds:
      "Apart from rounding, this is the least-squares line: no other line has a smaller residual sum of squares. Its regression and residual sums of squares add up to the total.",
    above: (excess: string) => `Your residual sum of squares is ${excess} above the minimum.`,
    rows: "Sums of squares for your line, row by row",
    byChance:
      "The regression and residual sums of squares happen to add up to the total here, but this is not the least-squares line.",
    fails: (cross: string) =>
      `The regression and residual sums of squares do not add up to the total. The difference is the cross-product term, which is ${cross} for your line and 0 for the least-squares line.`,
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
      `If ${name} did not download, this page is probably not allowed to save files.`,
    instead: {
      text: "Copy the text below.",
      picture: "Copy or save the picture below.",
      file: "Open the page in its own browser tab and try again.",
    },
    copyByHand:
      "This page is not allowed to use the clipboard. Select the text below and copy it yourself.",
  },
  privacy: "Your data stays in this browser.",
  licences: "Licences",
};
