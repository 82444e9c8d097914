// Defines every option once, for the command's flags and help, the library and lessons. Courses
// keep lessons for years, so never rename an option or change its meaning. Never reorder the
// entries either, because the storage key of saved work depends on their order.
import type { Progress } from "../../wasm/workspace.js";
import { keysOf } from "../keys.js";
import { digitRange, languages } from "../languages/style.js";
import { lineNotations, sumNotations } from "../maths/notation.js";
import {
  baselines,
  boundedText,
  columnTypes,
  estimator,
  header,
  largestCount,
  namedTexts,
  notations,
  panels,
  questions,
  readings,
  weighting,
} from "./compound-values.js";
import {
  defaultProblem,
  largestSeed,
  longest,
  mostAttempts,
  mostVariants,
  ownProblem,
  patterns,
  sampleRange,
  sizeRange,
  solutionTimes,
  storyCount,
  variations,
} from "./exercise.js";
import { panelNames, selectionMethods, tabNames } from "./lesson.js";
import {
  inChoices,
  inInputs,
  inLesson,
  inProblem,
  inReading,
  inSimulation,
  type Option,
  type Use,
} from "./option.js";
import { programNames } from "./programs.js";
import {
  errorShapes,
  mostReplicates,
  simulationMethods,
  tailRules,
  usualReplicates,
} from "./simulation.js";
import {
  anyText,
  checked,
  listOf,
  named,
  oneOf,
  text,
  type ValueType,
  wholeNumber,
  yesOrNo,
} from "./values.js";

/**
 * Returns `row` unchanged. It makes the compiler check that an option's value type matches its
 * `place`, and preserves the exact types from which `Options` is derived.
 */
const option = <Given, Held, const Only extends readonly Use[] = Use[]>(
  row: Option<Given, Held> & { only?: Only },
): Omit<Option<Given, Held>, "only"> & { only?: Only } => row;

const delimiters = named({
  comma: "comma",
  semicolon: "semicolon",
  tab: "tab",
  pipe: "pipe",
  spaces: "spaces",
  "full-width-comma": "fullWidthComma",
  "either-comma": "eitherComma",
});
const formats = oneOf(["text", "markdown", "latex", "html"]);
const seed = wholeNumber(0, largestSeed);
const finite = checked<number>("a number", Number.isFinite, Number);
const positive = checked<number>(
  "a number above 0",
  (value) => Number.isFinite(value) && value > 0,
  Number,
);
const ofSimulation = { needs: ["simulate"], section: "simulation" } as const;
const ofExercise = { needs: ["practice"], section: "exercise" } as const;

export const optionTable = {
  data: option({ type: anyText, place: inInputs("text"), only: ["lesson"] }),
  formula: option({
    type: text("a formula, such as y ~ x"),
    place: inInputs("formula"),
    needsTable: true,
    value: '"y ~ x"',
    help: "Set the model, in R's syntax. By default the response is the column marked y, or else the last numeric one, and the other numeric columns are predictors.",
  }),
  level: option({
    type: checked<number>(
      "a number between 0 and 1, such as 0.95",
      (level) => typeof level === "number" && level > 0 && level < 1,
      Number,
    ),
    place: inInputs("level"),
    value: "0.95",
    help: "Set the confidence level of the intervals.",
  }),
  exclude: option({
    type: listOf(wholeNumber(1, largestCount)),
    place: inInputs("excluded"),
    needsTable: true,
    value: "2,5",
    help: "Leave these rows out of the fit.",
  }),
  subset: option({
    type: text('a condition, such as g == "a" & x > 2'),
    place: inInputs("subset"),
    needsTable: true,
    value: '"x > 2"',
    help: 'Use only the rows that meet a condition, such as g == "a" & x > 2.',
  }),
  describe: option({
    type: yesOrNo,
    needsTable: true,
    yieldsTo: ["practice"],
    help: "Add summary statistics and correlations of the columns.",
  }),
  rows: option({
    type: yesOrNo,
    needsTable: true,
    yieldsTo: ["practice"],
    help: "Add a table of each observation's fitted value, residual and contributions to the sums of squares.",
  }),
  diagnostics: option({
    type: yesOrNo,
    needsTable: true,
    yieldsTo: ["practice"],
    help: "Add critical values, partial correlations, elasticities, sums of squares by term, tests of the assumptions and unusual observations. Add --rows for influence measures.",
  }),
  order: option({
    type: text("a column"),
    place: inInputs("orderBy"),
    needsTable: true,
    needs: ["diagnostics", "check"],
    value: "COLUMN",
    help: "With --diagnostics, sort the rows by this column for the Durbin-Watson and heteroscedasticity tests.",
  }),
  ends: option({
    type: wholeNumber(1, largestCount),
    place: inInputs("ends"),
    needsTable: true,
    needs: ["diagnostics", "check"],
    value: "N",
    help: "With --diagnostics, put N observations in each of the two groups of the Goldfeld-Quandt test.",
  }),
  "box-cox": option({
    type: yesOrNo,
    needsTable: true,
    yieldsTo: ["practice"],
    help: "Add the Box-Cox estimate of the best power transformation of the response.",
  }),
  weights: option({
    type: weighting(false),
    place: inInputs("weights"),
    needsTable: true,
    conflicts: ["frequencies"],
    value: "COLUMN",
    help: "Fit by weighted least squares, with this column as precision weights, as in R's lm().",
  }),
  frequencies: option({
    type: weighting(true),
    place: inInputs("weights"),
    needsTable: true,
    value: "COLUMN",
    help: "Use this column as frequency weights: it says how many observations each row stands for.",
  }),
  baseline: option({
    type: baselines,
    place: inInputs("baselines"),
    needsTable: true,
    value: "g=LEVEL",
    help: "Set the reference category of a categorical predictor. Repeat the option for each predictor.",
  }),
  robust: option({
    type: estimator,
    place: inInputs("robust"),
    needsTable: true,
    value: "NAME",
    help: "Use heteroscedasticity-robust standard errors for the coefficients: HC0, HC1, HC2 or HC3.",
  }),
  predict: option({
    type: checked<string | Uint8Array>(
      "a table of new values, as text or as a file's bytes",
      (table) => typeof table === "string" || ArrayBuffer.isView(table),
    ),
    place: {
      get: ({ inputs }) => inputs.newData,
      // The table of new predictor values is stored only if it is text. A file's bytes are decoded
      // later by the library function, because decoding is asynchronous and may load a decoder.
      set: (lesson, table) =>
        typeof table === "string" ? inInputs("newData").set(lesson, table) : lesson,
    },
    isFile: true,
    needsTable: true,
    yieldsTo: ["practice"],
    value: "FILE",
    help: "Predict the response for the new predictor values in this file.",
  }),
  "mean-of": option({
    type: wholeNumber(1, largestCount),
    place: inInputs("meanOf"),
    needsTable: true,
    needs: ["predict"],
    value: "N",
    help: "With --predict, give prediction intervals for the mean of N new observations.",
  }),
  joint: option({
    type: named({ bonferroni: "bonferroni", "working-hotelling": "workingHotelling" }),
    place: inInputs("joint"),
    needsTable: true,
    yieldsTo: ["practice"],
    value: "NAME",
    help: "Make the intervals of predictions simultaneous, by working-hotelling or bonferroni. The latter also adds simultaneous intervals for the coefficients.",
  }),
  inverse: option({
    type: readings,
    place: inInputs("readings"),
    needsTable: true,
    value: '"0.51 0.52"',
    help: "Estimate x from these measurements of y on one sample, and add the limits of detection and quantification.",
  }),
  alternative: option({
    type: named({ "two-sided": "twoSided", greater: "greater", less: "less" }),
    place: inInputs("alternative"),
    value: "NAME",
    help: "Add tests with critical values, against this alternative hypothesis: two-sided, greater or less. It also applies to a --hypothesis that is one equality.",
  }),
  hypothesis: option({
    type: text("a hypothesis, such as x = 1"),
    place: inInputs("hypothesis"),
    value: "TEXT",
    help: 'Test a linear hypothesis about the coefficients, such as "x = 1", "x > 0" or "a = b, c = 0".',
  }),
  compare: option({
    type: text("a formula, such as y ~ x"),
    place: inInputs("compare"),
    needsTable: true,
    value: '"y ~ x"',
    help: "Compare the model with this nested model by a partial F test. Both are fitted to the same rows.",
  }),
  curves: option({
    type: yesOrNo,
    needsTable: true,
    yieldsTo: ["practice"],
    help: "Fit and compare six curves: linear, logarithmic, hyperbolic, exponential, power and quadratic.",
  }),
  select: option({
    type: oneOf(selectionMethods),
    place: inInputs("select"),
    needsTable: true,
    yieldsTo: ["practice"],
    value: "NAME",
    help: `Run variable selection on the model's terms. The methods are ${selectionMethods.join(", ")}.`,
  }),
  by: option({
    type: oneOf(["aic", "bic", "p"]),
    place: inInputs("by"),
    needsTable: true,
    needs: ["select"],
    value: "NAME",
    help: "With --select, set the criterion: aic, bic or p.",
  }),
  layout: option({
    type: oneOf(keysOf(programNames)),
    needsTable: true,
    yieldsTo: ["steps", "check", "lesson", "link", "practice"],
    value: "NAME",
    help: `Print the fit as one of these programs would: ${keysOf(programNames).join(", ")}.`,
  }),
  steps: option({ type: yesOrNo, help: "Print the worked solution instead of the summary." }),
  format: option({
    type: formats,
    needs: ["steps", "practice"],
    value: "NAME",
    help: `With --steps or --practice, set the output format to ${formats.takes}.`,
  }),
  lang: option({
    type: oneOf(keysOf(languages)),
    place: inChoices("language"),
    alwaysStated: true,
    value: "NAME",
    help: `Set the language of the output: ${keysOf(languages).join(", ")}.`,
  }),
  notation: option({
    type: notations,
    place: {
      get: ({ choices }) => choices,
      set: (lesson, names) => ({ ...lesson, choices: { ...lesson.choices, ...names } }),
    },
    value: "NAME",
    help: `Use the symbols of your textbook. The regression and residual sums of squares can be ${keysOf(sumNotations).join(", ")}. The line can be ${keysOf(lineNotations).join(", ")}. The name lxx writes Lxx for Sxx. Separate several names with commas.`,
  }),
  digits: option({
    type: wholeNumber(digitRange.least, digitRange.most),
    place: inChoices("digits"),
    value: "5",
    help: `Show this many significant digits, from ${digitRange.least} to ${digitRange.most}.`,
  }),
  method: option({
    type: named({ deviations: "deviations", "raw-sums": "rawSums", means: "means" }),
    place: inChoices("method"),
    value: "NAME",
    help: "With --steps, choose the formulas for working out a line: deviations, raw-sums or means.",
  }),
  fractions: option({
    type: yesOrNo,
    place: inChoices("fractions"),
    help: "With --steps, show exact fractions where they are short.",
  }),
  json: option({
    type: yesOrNo,
    help: "Print the report as JSON, at full precision.",
  }),
  check: option({
    type: checked<string>(
      "a name and a figure, as in ssModel=279.23",
      (claim) => typeof claim === "string" && /^.+=[^=]+$/su.test(claim),
    ),
    yieldsTo: ["practice", "lesson", "link"],
    value: '"ssModel=279.2282"',
    help: "Check your own answer. If it is wrong, list the common mistakes that would produce it.",
  }),
  panels: option({
    type: panels,
    place: inLesson("panels"),
    only: ["command", "lesson"],
    needs: ["lesson", "link"],
    value: "NAMES",
    help: `With --lesson or --link, choose the panels that students see: ${panelNames.join(", ")}.`,
  }),
  editable: option({
    type: yesOrNo,
    place: inLesson("editable"),
    only: ["command", "lesson"],
    needs: ["lesson", "link"],
    value: "yes|no",
    help: "With --lesson or --link, say whether students can change the data.",
  }),
  delimiter: option({
    type: delimiters,
    place: inReading("delimiter"),
    section: "reading",
    value: "NAME",
    help: `Set the column delimiter to ${delimiters.takes}.`,
  }),
  decimal: option({
    type: oneOf(["point", "comma"]),
    place: inReading("decimalMark"),
    section: "reading",
    value: "NAME",
    help: "Set the decimal separator: point or comma.",
  }),
  dates: option({
    type: named({ dmy: "dayFirst", mdy: "monthFirst" }),
    place: inReading("dateOrder"),
    section: "reading",
    value: "NAME",
    help: "Read dates as day first (dmy) or month first (mdy).",
  }),
  skip: option({
    type: wholeNumber(0, largestCount),
    place: inReading("skip"),
    section: "reading",
    value: "N",
    help: "Skip the first N lines.",
  }),
  header: option({
    type: header,
    place: {
      get: ({ inputs }) => inputs.reading,
      set: (lesson, choice) =>
        inInputs("reading").set(lesson, { ...lesson.inputs.reading, ...choice }),
    },
    section: "reading",
    value: "yes|no|N",
    help: "Say whether the first row holds the column names, or give the line number of the header row.",
  }),
  transposed: option({
    type: yesOrNo,
    place: inReading("transposed"),
    section: "reading",
    value: "yes|no",
    help: "Say whether each variable is a row instead of a column.",
  }),
  totals: option({
    type: yesOrNo,
    place: inReading("totals"),
    section: "reading",
    value: "yes|no",
    help: "With yes, leave out rows that look like totals or means, or else the last row. With no, keep them.",
  }),
  encoding: option({
    type: text("an encoding's name, such as utf-8"),
    section: "reading",
    value: "NAME",
    help: "Set the character encoding, such as utf-8, windows-1251, windows-1252 or gbk.",
  }),
  sheet: option({
    type: checked<string | number>(
      "a sheet's name or number",
      (sheet) => typeof sheet === "string" || Number.isInteger(sheet),
    ),
    section: "reading",
    value: "NAME",
    help: "Read this sheet of a workbook. Give its name or number.",
  }),
  given: option({
    // Empty text is written as a space. An empty field would be omitted from the lesson, which
    // would then open with a table and not with known values.
    type: { ...anyText, print: (values: string) => values || " " },
    place: inLesson("given"),
    only: ["command", "lesson"],
    value: '"ssModel=137.5, ssTotal=156"',
    help: "Solve a problem from known values or from another program's printout, without reading a table.",
  }),
  practice: option({
    type: seed,
    place: inProblem("seed"),
    only: ["command", "lesson"],
    value: "NUMBER",
    section: "exercise",
    help: "Print this variant of an exercise, with its answer key. It uses FILE, --given, or else generated data.",
  }),
  vary: option({
    ...ofExercise,
    type: oneOf(variations),
    place: {
      get: ({ practice }) => practice?.vary,
      set: (lesson, vary) => ({
        ...lesson,
        practice: { ...(lesson.practice ?? defaultProblem), ...ownProblem, vary },
      }),
    },
    conflicts: ["pattern", "story"],
    value: "NAME",
    help: "Choose how variants differ: none (same data), rows (a random sample) or errors (new random errors).",
  }),
  size: option({
    ...ofExercise,
    type: wholeNumber(sampleRange.least, sampleRange.most),
    place: inProblem("size"),
    value: "6",
    help: `Set the sample size for --vary rows, or for generated data (from ${sizeRange.least} to ${sizeRange.most}).`,
  }),
  pattern: option({
    ...ofExercise,
    type: oneOf(patterns),
    place: inProblem("pattern"),
    value: "NAME",
    help: `Choose the pattern of generated data: ${patterns.join(", ")}.`,
  }),
  story: option({
    ...ofExercise,
    type: wholeNumber(1, storyCount),
    place: inProblem("story"),
    value: "1|2",
    help: "Choose the story that introduces generated data.",
  }),
  ask: option({
    ...ofExercise,
    type: questions,
    place: inProblem("ask"),
    value: "NAMES",
    help: 'List the questions to ask, such as "slope,prediction(24),decision".',
  }),
  title: option({
    ...ofExercise,
    type: boundedText(longest.title),
    place: inProblem("title"),
    value: "TEXT",
    help: "Set the title of the exercise.",
  }),
  text: option({
    ...ofExercise,
    type: boundedText(longest.text),
    place: inProblem("text"),
    value: "TEXT",
    help: "Write your own introduction to the exercise, in Markdown.",
  }),
  units: option({
    ...ofExercise,
    type: namedTexts("height=cm"),
    place: inProblem("units"),
    value: "COLUMN=UNIT",
    help: "Give a column's unit of measurement. Repeat the option for each column.",
  }),
  wording: option({
    ...ofExercise,
    type: namedTexts("slope=What is the slope?"),
    place: inProblem("wording"),
    value: "NAME=TEXT",
    help: "Replace the text of a question with your own.",
  }),
  hints: option({
    ...ofExercise,
    type: yesOrNo,
    place: inProblem("hints"),
    value: "yes|no",
    help: "Say whether the page offers hints.",
  }),
  attempts: option({
    ...ofExercise,
    type: wholeNumber(0, mostAttempts),
    place: inProblem("attempts"),
    value: "N",
    help: "Let a student check each answer at most N times.",
  }),
  solution: option({
    ...ofExercise,
    type: oneOf(solutionTimes),
    place: inProblem("solution"),
    value: "NAME",
    help: "Show the solution at the end (finish), after each question (each), or not at all (never).",
  }),
  personal: option({
    ...ofExercise,
    type: yesOrNo,
    place: inProblem("personal"),
    value: "yes|no",
    help: "Say whether a student must enter a name or a number before seeing the exercise.",
  }),
  count: option({
    ...ofExercise,
    type: wholeNumber(1, mostVariants),
    yieldsTo: ["lesson", "link", "scorm"],
    value: "N",
    help: "Make N variants, starting from the --practice number.",
  }),
  tab: option({ type: oneOf(tabNames), place: inLesson("tab"), only: ["lesson"] }),
  scorm: option({ type: yesOrNo, place: inLesson("scorm"), only: ["lesson"] }),
  first: option({
    type: wholeNumber(1, largestCount),
    place: inReading("firstRow"),
    section: "reading",
    value: "N",
    help: "Give the line number of the first observation.",
  }),
  last: option({
    type: wholeNumber(1, largestCount),
    place: inReading("lastRow"),
    section: "reading",
    value: "N",
    help: "Give the line number of the last observation.",
  }),
  types: option({
    type: columnTypes,
    place: inReading("types"),
    section: "reading",
    value: "COLUMN=TYPE",
    help: "Read a column as number, text or date, or mark it unused to keep it out of the default model. Repeat the option for each column.",
  }),
  shape: option({
    type: oneOf(["table", "lists", "pairs"]),
    place: inReading("shape"),
    section: "reading",
    value: "NAME",
    help: "Read the text as a table, as lists of values or as (x, y) pairs: table, lists or pairs.",
  }),
  notes: option({
    type: yesOrNo,
    place: inReading("notes"),
    section: "reading",
    value: "yes|no",
    help: "Say whether to leave out lines of prose among or below the data.",
  }),
  blocks: option({
    type: yesOrNo,
    place: inReading("blocks"),
    section: "reading",
    value: "yes|no",
    help: "Say whether to stack side-by-side blocks of data into one table, and to leave out cells beside the table.",
  }),
  simulate: option({
    type: oneOf(simulationMethods),
    place: inSimulation("method"),
    needsTable: true,
    yieldsTo: ["practice", "steps", "check"],
    section: "simulation",
    value: "NAME",
    help: "Run a permutation test (shuffle), resample observations (bootstrap) or residuals (residuals), or sample from a known model (population).",
  }),
  replicates: option({
    ...ofSimulation,
    type: wholeNumber(1, mostReplicates),
    place: inSimulation("replicates"),
    value: String(usualReplicates),
    help: "Set the number of samples to draw.",
  }),
  seed: option({
    ...ofSimulation,
    type: seed,
    place: inSimulation("seed"),
    value: "1",
    help: "Set the random seed. The same seed gives the same samples.",
  }),
  statistic: option({
    ...ofSimulation,
    type: text("a name, such as slope or r"),
    place: inSimulation("statistic"),
    value: "NAME",
    help: "Choose the statistic to simulate: slope, estimate[TERM], r, rSquared or f.",
  }),
  tails: option({
    ...ofSimulation,
    type: oneOf(tailRules),
    place: inSimulation("tails"),
    only: ["lesson"],
  }),
  truth: option({
    ...ofSimulation,
    type: listOf(finite),
    place: inSimulation("truth"),
    value: "60,5",
    help: "Set the true coefficients of the population.",
  }),
  sigma: option({
    ...ofSimulation,
    type: positive,
    place: inSimulation("sigma"),
    value: "SD",
    help: "Set the standard deviation of the population's errors.",
  }),
  errors: option({
    ...ofSimulation,
    type: oneOf(errorShapes),
    place: inSimulation("errors"),
    value: "NAME",
    help: "Make the population's errors normal, skewed or fanning (heteroscedastic).",
  }),
  "sample-size": option({
    ...ofSimulation,
    type: wholeNumber(3, mostReplicates),
    place: inSimulation("size"),
    value: "N",
    help: "Set the size of each sample from the population. This needs a simple linear regression.",
  }),
  spread: option({
    ...ofSimulation,
    type: positive,
    place: inSimulation("spread"),
    value: "SD",
    help: "Set the standard deviation of x in the population. This needs a simple linear regression.",
  }),
  "new-weight": option({
    type: positive,
    place: inInputs("newWeight"),
    needsTable: true,
    needs: ["weights"],
    value: "W",
    help: "With --weights, set the weight of a new observation whose own values do not determine one.",
  }),
  time: option({
    type: text("a column, or none"),
    place: inInputs("time"),
    needsTable: true,
    value: "COLUMN",
    help: "Order the rows by this column for lag(), diff() and the Durbin-Watson test. Use none for the table's order.",
  }),
  panel: option({
    type: text("a column, or none"),
    place: inInputs("panel"),
    needsTable: true,
    value: "COLUMN",
    help: "Name the column that identifies each time series in panel data. Use none for a single series.",
  }),
  like: option({ type: seed, place: inProblem("like"), only: ["lesson"] }),
  leave: option({
    type: listOf(wholeNumber(1, largestCount)),
    place: inReading("leave"),
    section: "reading",
    value: "2,9",
    help: "Leave these lines of the input out of the table.",
  }),
  take: option({
    type: listOf(wholeNumber(1, largestCount)),
    place: inReading("take"),
    section: "reading",
    value: "12",
    help: "Read these lines of the input as observations, even if they look like notes or totals.",
  }),
  thousands: option({
    type: yesOrNo,
    place: inReading("thousands"),
    section: "reading",
    value: "yes|no",
    help: "Say whether a space between digits is a thousands separator, as in 41 500.",
  }),
  accepted: option({ type: yesOrNo, place: inReading("accepted"), only: ["lesson"] }),
  onProgress: option({
    type: checked<(progress: Progress) => void>(
      "a function",
      (listener) => typeof listener === "function",
    ),
    only: ["library"],
  }),
};

type Table = typeof optionTable;
export type OptionName = keyof Table;
type InCamelCase<Name> = Name extends `${infer A}-${infer B}` ? `${A}${Capitalize<B>}` : Name;
type GivenAs<Row> = Row extends { type: ValueType<infer Given, infer _> } ? Given : never;

/** The options that the library's functions accept. They are documented in docs/library.md. */
export type Options = {
  [Name in OptionName as "library" extends NonNullable<Table[Name]["only"]>[number]
    ? InCamelCase<Name>
    : never]?: GivenAs<Table[Name]> | undefined;
};

/**
 * Returns the options that one interface (the command, the library or a lesson) accepts, in the
 * table's order.
 */
export function optionsFor(use: Use): [OptionName, Option][] {
  return (Object.entries(optionTable) as [OptionName, Option][]).filter(([, { only, place }]) =>
    only ? only.includes(use) : use !== "lesson" || place !== undefined,
  );
}

/**
 * Returns an option's name as one interface spells it. The library uses camel case (`meanOf`),
 * while flags and lessons use hyphens (`mean-of`).
 */
export const spelt = (name: string, use: Use): string =>
  use === "library" ? name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()) : name;
