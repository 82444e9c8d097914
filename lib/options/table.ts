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
    help: "The model, in R's syntax. By default, the column marked y, or else the last numeric one, on the other numeric columns",
  }),
  level: option({
    type: checked<number>(
      "a number between 0 and 1, such as 0.95",
      (level) => typeof level === "number" && level > 0 && level < 1,
      Number,
    ),
    place: inInputs("level"),
    value: "0.95",
    help: "The confidence level of the intervals",
  }),
  exclude: option({
    type: listOf(wholeNumber(1, largestCount)),
    place: inInputs("excluded"),
    needsTable: true,
    value: "2,5",
    help: "Rows to leave out",
  }),
  subset: option({
    type: text('a condition, such as g == "a" & x > 2'),
    place: inInputs("subset"),
    needsTable: true,
    value: '"x > 2"',
    help: 'Use only the rows that meet a condition, such as g == "a" & x > 2',
  }),
  describe: option({
    type: yesOrNo,
    needsTable: true,
    yieldsTo: ["practice"],
    help: "Add summary statistics and correlations of the columns",
  }),
  rows: option({
    type: yesOrNo,
    needsTable: true,
    yieldsTo: ["practice"],
    help: "Add the sums of squares row by row",
  }),
  diagnostics: option({
    type: yesOrNo,
    needsTable: true,
    yieldsTo: ["practice"],
    help: "Add critical values, partial correlations, elasticities, sums of squares by term, tests of the assumptions, unusual rows and, with --rows, influence",
  }),
  order: option({
    type: text("a column"),
    place: inInputs("orderBy"),
    needsTable: true,
    needs: ["diagnostics", "check"],
    value: "COLUMN",
    help: "With --diagnostics: what the Durbin-Watson test and the tests of equal variance order the rows by",
  }),
  ends: option({
    type: wholeNumber(1, largestCount),
    place: inInputs("ends"),
    needsTable: true,
    needs: ["diagnostics", "check"],
    value: "N",
    help: "With --diagnostics: the rows at each end of Goldfeld-Quandt",
  }),
  "box-cox": option({
    type: yesOrNo,
    needsTable: true,
    yieldsTo: ["practice"],
    help: "Add the best power of the response",
  }),
  weights: option({
    type: weighting(false),
    place: inInputs("weights"),
    needsTable: true,
    conflicts: ["frequencies"],
    value: "COLUMN",
    help: "Precision weights, as in R's lm",
  }),
  frequencies: option({
    type: weighting(true),
    place: inInputs("weights"),
    needsTable: true,
    value: "COLUMN",
    help: "How many observations each row stands for",
  }),
  baseline: option({
    type: baselines,
    place: inInputs("baselines"),
    needsTable: true,
    value: "g=LEVEL",
    help: "The baseline of a category. Give it once for each",
  }),
  robust: option({
    type: estimator,
    place: inInputs("robust"),
    needsTable: true,
    value: "NAME",
    help: "HC0, HC1, HC2 or HC3 errors for the coefficients",
  }),
  predict: option({
    type: checked<string | Uint8Array>(
      "a table of new values, as text or as a file's bytes",
      (table) => typeof table === "string" || ArrayBuffer.isView(table),
    ),
    place: {
      get: ({ inputs }) => inputs.newData,
      // Only text is stored here. Bytes are decoded later by the library function, because decoding
      // is asynchronous and may have to load a decoder.
      set: (lesson, table) =>
        typeof table === "string" ? inInputs("newData").set(lesson, table) : lesson,
    },
    isFile: true,
    needsTable: true,
    yieldsTo: ["practice"],
    value: "FILE",
    help: "A table of new predictor values",
  }),
  "mean-of": option({
    type: wholeNumber(1, largestCount),
    place: inInputs("meanOf"),
    needsTable: true,
    needs: ["predict"],
    value: "N",
    help: "With --predict: predict the mean of N new observations",
  }),
  joint: option({
    type: named({ bonferroni: "bonferroni", "working-hotelling": "workingHotelling" }),
    place: inInputs("joint"),
    needsTable: true,
    yieldsTo: ["practice"],
    value: "NAME",
    help: "Predictions' intervals that hold together: bonferroni, which adds the coefficients' too, or working-hotelling",
  }),
  inverse: option({
    type: readings,
    place: inInputs("readings"),
    needsTable: true,
    value: '"0.51 0.52"',
    help: "Find x from these readings of one sample, with the calibration limits",
  }),
  alternative: option({
    type: named({ "two-sided": "twoSided", greater: "greater", less: "less" }),
    place: inInputs("alternative"),
    value: "NAME",
    help: "Add the tests by table against two-sided, greater or less. A --hypothesis that is an equality is tested against it too",
  }),
  hypothesis: option({
    type: text("a hypothesis, such as x = 1"),
    place: inInputs("hypothesis"),
    value: "TEXT",
    help: 'Test "x = 1", "x > 0" or "a = b, c = 0"',
  }),
  compare: option({
    type: text("a formula, such as y ~ x"),
    place: inInputs("compare"),
    needsTable: true,
    value: '"y ~ x"',
    help: "A nested model, fitted on the same rows",
  }),
  curves: option({
    type: yesOrNo,
    needsTable: true,
    yieldsTo: ["practice"],
    help: "Compare six families of curves",
  }),
  select: option({
    type: oneOf(selectionMethods),
    place: inInputs("select"),
    needsTable: true,
    yieldsTo: ["practice"],
    value: "NAME",
    help: `Choose among the model's terms: ${selectionMethods.join(", ")}`,
  }),
  by: option({
    type: oneOf(["aic", "bic", "p"]),
    place: inInputs("by"),
    needsTable: true,
    needs: ["select"],
    value: "NAME",
    help: "With --select: aic, bic or p",
  }),
  layout: option({
    type: oneOf(keysOf(programNames)),
    needsTable: true,
    yieldsTo: ["steps", "check", "lesson", "link", "practice"],
    value: "NAME",
    help: `Print the fit as a program does: ${keysOf(programNames).join(", ")}`,
  }),
  steps: option({ type: yesOrNo, help: "Print the worked solution instead of the summary" }),
  format: option({
    type: formats,
    needs: ["steps", "practice"],
    value: "NAME",
    help: `With --steps or --practice, ${formats.takes}`,
  }),
  lang: option({
    type: oneOf(keysOf(languages)),
    place: inChoices("language"),
    alwaysStated: true,
    value: "NAME",
    help: `The language: ${keysOf(languages).join(", ")}`,
  }),
  notation: option({
    type: notations,
    place: {
      get: ({ choices }) => choices,
      set: (lesson, names) => ({ ...lesson, choices: { ...lesson.choices, ...names } }),
    },
    value: "NAME",
    help: `The symbols of your textbook. The regression and residual sums of squares can be ${keysOf(sumNotations).join(", ")}. The line can be ${keysOf(lineNotations).join(", ")}. lxx writes Lxx for Sxx. Separate several names with commas`,
  }),
  digits: option({
    type: wholeNumber(digitRange.least, digitRange.most),
    place: inChoices("digits"),
    value: "5",
    help: `Significant digits in text, from ${digitRange.least} to ${digitRange.most}`,
  }),
  method: option({
    type: named({ deviations: "deviations", "raw-sums": "rawSums", means: "means" }),
    place: inChoices("method"),
    value: "NAME",
    help: "With --steps, the formulas to use: deviations, raw-sums or means",
  }),
  fractions: option({
    type: yesOrNo,
    place: inChoices("fractions"),
    help: "With --steps: exact fractions, where they are short",
  }),
  json: option({
    type: yesOrNo,
    help: "Print the report as JSON, at full precision",
  }),
  check: option({
    type: checked<string>(
      "a name and a figure, as in ssModel=279.23",
      (claim) => typeof claim === "string" && /^.+=[^=]+$/su.test(claim),
    ),
    yieldsTo: ["practice", "lesson", "link"],
    value: '"ssModel=279.2282"',
    help: "Judge a figure, and name the slips that give it",
  }),
  panels: option({
    type: panels,
    place: inLesson("panels"),
    only: ["command", "lesson"],
    needs: ["lesson", "link"],
    value: "NAMES",
    help: `With --lesson or --link: what students see, from ${panelNames.join(", ")}`,
  }),
  editable: option({
    type: yesOrNo,
    place: inLesson("editable"),
    only: ["command", "lesson"],
    needs: ["lesson", "link"],
    value: "yes|no",
    help: "With --lesson or --link: whether students can change the data",
  }),
  delimiter: option({
    type: delimiters,
    place: inReading("delimiter"),
    section: "reading",
    value: "NAME",
    help: `Between columns, ${delimiters.takes}`,
  }),
  decimal: option({
    type: oneOf(["point", "comma"]),
    place: inReading("decimalMark"),
    section: "reading",
    value: "NAME",
    help: "point or comma",
  }),
  dates: option({
    type: named({ dmy: "dayFirst", mdy: "monthFirst" }),
    place: inReading("dateOrder"),
    section: "reading",
    value: "NAME",
    help: "dmy or mdy",
  }),
  skip: option({
    type: wholeNumber(0, largestCount),
    place: inReading("skip"),
    section: "reading",
    value: "N",
    help: "Pass over the first N lines",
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
    help: "Whether the first row has the names, or the line that has them",
  }),
  transposed: option({
    type: yesOrNo,
    place: inReading("transposed"),
    section: "reading",
    value: "yes|no",
    help: "Whether each variable is a row",
  }),
  totals: option({
    type: yesOrNo,
    place: inReading("totals"),
    section: "reading",
    value: "yes|no",
    help: "Whether the rows that look like summaries, or else the last row, are left out",
  }),
  encoding: option({
    type: text("an encoding's name, such as utf-8"),
    section: "reading",
    value: "NAME",
    help: "Such as utf-8, windows-1251, windows-1252 or gbk",
  }),
  sheet: option({
    type: checked<string | number>(
      "a sheet's name or number",
      (sheet) => typeof sheet === "string" || Number.isInteger(sheet),
    ),
    section: "reading",
    value: "NAME",
    help: "A workbook's sheet, by name or number",
  }),
  given: option({
    // Empty text is written as a space. An empty field would be omitted from the lesson, which
    // would then open with a table and not with known values.
    type: { ...anyText, print: (values: string) => values || " " },
    place: inLesson("given"),
    only: ["command", "lesson"],
    value: '"ssModel=137.5, ssTotal=156"',
    help: "Solve from known values or from any program's printout. No data is read",
  }),
  practice: option({
    type: seed,
    place: inProblem("seed"),
    only: ["command", "lesson"],
    value: "NUMBER",
    section: "exercise",
    help: "Print that variant with its key: of FILE, of --given, or else of a made-up problem",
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
    help: "none, rows for a sample, or errors for fresh errors around the fit",
  }),
  size: option({
    ...ofExercise,
    type: wholeNumber(sampleRange.least, sampleRange.most),
    place: inProblem("size"),
    value: "6",
    help: `The rows of a sample, or from ${sizeRange.least} to ${sizeRange.most} of a made-up problem`,
  }),
  pattern: option({
    ...ofExercise,
    type: oneOf(patterns),
    place: inProblem("pattern"),
    value: "NAME",
    help: `Of a made-up problem: ${patterns.join(", ")}`,
  }),
  story: option({
    ...ofExercise,
    type: wholeNumber(1, storyCount),
    place: inProblem("story"),
    value: "1|2",
    help: "Which of a made-up problem's stories is told",
  }),
  ask: option({
    ...ofExercise,
    type: questions,
    place: inProblem("ask"),
    value: "NAMES",
    help: 'The questions, such as "slope,prediction(24),decision"',
  }),
  title: option({
    ...ofExercise,
    type: boundedText(longest.title),
    place: inProblem("title"),
    value: "TEXT",
    help: "The title",
  }),
  text: option({
    ...ofExercise,
    type: boundedText(longest.text),
    place: inProblem("text"),
    value: "TEXT",
    help: "The story, in Markdown",
  }),
  units: option({
    ...ofExercise,
    type: namedTexts("height=cm"),
    place: inProblem("units"),
    value: "COLUMN=UNIT",
    help: "Give it once for each column",
  }),
  wording: option({
    ...ofExercise,
    type: namedTexts("slope=What is the slope?"),
    place: inProblem("wording"),
    value: "NAME=TEXT",
    help: "A question in your own words",
  }),
  hints: option({
    ...ofExercise,
    type: yesOrNo,
    place: inProblem("hints"),
    value: "yes|no",
    help: "Whether the page offers hints",
  }),
  attempts: option({
    ...ofExercise,
    type: wholeNumber(0, mostAttempts),
    place: inProblem("attempts"),
    value: "N",
    help: "How often each answer may be checked",
  }),
  solution: option({
    ...ofExercise,
    type: oneOf(solutionTimes),
    place: inProblem("solution"),
    value: "NAME",
    help: `When the solution appears: ${solutionTimes.join(", ")}`,
  }),
  personal: option({
    ...ofExercise,
    type: yesOrNo,
    place: inProblem("personal"),
    value: "yes|no",
    help: "Whether the page first asks for a name or a number",
  }),
  count: option({
    ...ofExercise,
    type: wholeNumber(1, mostVariants),
    yieldsTo: ["lesson", "link", "scorm"],
    value: "N",
    help: "How many variants, from that one on",
  }),
  tab: option({ type: oneOf(tabNames), place: inLesson("tab"), only: ["lesson"] }),
  scorm: option({ type: yesOrNo, place: inLesson("scorm"), only: ["lesson"] }),
  first: option({
    type: wholeNumber(1, largestCount),
    place: inReading("firstRow"),
    section: "reading",
    value: "N",
    help: "The line of the first observation",
  }),
  last: option({
    type: wholeNumber(1, largestCount),
    place: inReading("lastRow"),
    section: "reading",
    value: "N",
    help: "The line of the last observation",
  }),
  types: option({
    type: columnTypes,
    place: inReading("types"),
    section: "reading",
    value: "COLUMN=TYPE",
    help: "number, text, date, or unused to keep it out of the default model. Give it once for each column",
  }),
  shape: option({
    type: oneOf(["table", "lists", "pairs"]),
    place: inReading("shape"),
    section: "reading",
    value: "NAME",
    help: "table, lists or pairs",
  }),
  notes: option({
    type: yesOrNo,
    place: inReading("notes"),
    section: "reading",
    value: "yes|no",
    help: "Whether prose among or under the rows is left out",
  }),
  blocks: option({
    type: yesOrNo,
    place: inReading("blocks"),
    section: "reading",
    value: "yes|no",
    help: "Whether blocks side by side are stacked, and cells beside the table left out",
  }),
  simulate: option({
    type: oneOf(simulationMethods),
    place: inSimulation("method"),
    needsTable: true,
    yieldsTo: ["practice", "steps", "check"],
    section: "simulation",
    value: "NAME",
    help: simulationMethods.join(", "),
  }),
  replicates: option({
    ...ofSimulation,
    type: wholeNumber(1, mostReplicates),
    place: inSimulation("replicates"),
    value: String(usualReplicates),
    help: "How many samples are drawn",
  }),
  seed: option({
    ...ofSimulation,
    type: seed,
    place: inSimulation("seed"),
    value: "1",
    help: "The same seed gives the same draws",
  }),
  statistic: option({
    ...ofSimulation,
    type: text("a name, such as slope or r"),
    place: inSimulation("statistic"),
    value: "NAME",
    help: "slope, estimate[TERM], r, rSquared or f",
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
    help: "A population's coefficients",
  }),
  sigma: option({
    ...ofSimulation,
    type: positive,
    place: inSimulation("sigma"),
    value: "SD",
    help: "Of its errors",
  }),
  errors: option({
    ...ofSimulation,
    type: oneOf(errorShapes),
    place: inSimulation("errors"),
    value: "NAME",
    help: errorShapes.join(", "),
  }),
  "sample-size": option({
    ...ofSimulation,
    type: wholeNumber(3, mostReplicates),
    place: inSimulation("size"),
    value: "N",
    help: "For a line: the rows of each sample",
  }),
  spread: option({
    ...ofSimulation,
    type: positive,
    place: inSimulation("spread"),
    value: "SD",
    help: "For a line: of x",
  }),
  "new-weight": option({
    type: positive,
    place: inInputs("newWeight"),
    needsTable: true,
    needs: ["weights"],
    value: "W",
    help: "With --weights: the weight of a new observation, where its own values do not give one",
  }),
  time: option({
    type: text("a column, or none"),
    place: inInputs("time"),
    needsTable: true,
    value: "COLUMN",
    help: "The column that gives the time order for lag(), diff() and Durbin-Watson, or none for the table's own order",
  }),
  panel: option({
    type: text("a column, or none"),
    place: inInputs("panel"),
    needsTable: true,
    value: "COLUMN",
    help: "The column that tells the time series of a panel apart, or none for a single series",
  }),
  like: option({ type: seed, place: inProblem("like"), only: ["lesson"] }),
  leave: option({
    type: listOf(wholeNumber(1, largestCount)),
    place: inReading("leave"),
    section: "reading",
    value: "2,9",
    help: "Lines of the text that are no part of the table",
  }),
  take: option({
    type: listOf(wholeNumber(1, largestCount)),
    place: inReading("take"),
    section: "reading",
    value: "12",
    help: "Lines of the text that are observations, although they look like notes or summaries",
  }),
  thousands: option({
    type: yesOrNo,
    place: inReading("thousands"),
    section: "reading",
    value: "yes|no",
    help: "Whether a space between digits separates thousands, as in 41 500",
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
