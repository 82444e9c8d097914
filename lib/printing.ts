// Produces the command's text or JSON output for a table of data. Long tables are computed and
// written in chunks of rows, so that the whole output is never in memory.
import { type PerRow, Refusal, type Window } from "../wasm/workspace.js";
import { unlessRefused } from "./analysis/analyse.js";
import { jsonTexts, LongArray } from "./documents/json-text.js";
import { listsEveryResidual } from "./documents/r-summary.js";
import { sheetText, sheetTexts } from "./documents/sheet-text.js";
import { reportParagraphs } from "./documents/summary.js";
import { type Data, type Fitted, fit, type Read, readingText, withTable } from "./fitting.js";
import { fileNotices } from "./input/content.js";
import type { Options } from "./options/table.js";
import { workingText } from "./session.js";
import { breakdownSheet } from "./tables/breakdown.js";
import type { Sheet } from "./tables/cells.js";
import { descriptionSheets } from "./tables/description.js";
import { findingSheets } from "./tables/findings.js";
import { dfbetasSheet, influenceSheet } from "./tables/influence.js";
import { noticeMessage } from "./tables/messages.js";
import { predictionSheet, RowsSoFar } from "./tables/predictions.js";
import { descriptionOf, descriptionReport, printoutOf, reportOf, rowsOf } from "./with-data.js";

// The number of rows in one chunk of output. It is small so that a chunk's cells become garbage
// before the garbage collector spends time copying them.
const rowsInPart = 200;
const valuesInPart = 4096;
const charactersInWrite = 2 ** 15;

/**
 * Splits `count` rows into consecutive ranges of `size` rows. The first range has at least 1000
 * rows, so that a table of ordinary length gets the same column widths throughout.
 */
function* windows(count: number, size: number): Generator<Window> {
  const window = { first: 0, count: Math.max(size, 1000) };
  do {
    yield { ...window };
    Object.assign(window, { first: window.first + window.count, count: size });
  } while (window.first < count);
}

function* over<T>(count: number, size: number, make: (window: Window) => T): Generator<T> {
  for (const window of windows(count, size)) yield make(window);
}

function longReport(fitted: Fitted): object {
  const { report, findings, workspace, options } = fitted;
  const column = (name: PerRow, index = 0): LongArray =>
    new LongArray(() =>
      over(report.rowsUsed, valuesInPart, (window) =>
        workspace.ask("rowValues", { name, index, window }),
      ),
    );
  const columns = ([name, empty]: [string, unknown[]]): [string, unknown] => [
    name,
    name === "predictors" || name === "dfbetas"
      ? empty.map((_, index) => column(name, index))
      : column(name as PerRow),
  ];
  const { predictions } = findings;
  const none = { first: 0, count: 0 };
  return {
    ...reportOf(fitted, none),
    ...(options.rows && {
      rows: Object.fromEntries(Object.entries(rowsOf(fitted, none)).map(columns)),
    }),
    ...(predictions && {
      predictions: new LongArray(() =>
        over(predictions.count, rowsInPart, (window) => workspace.ask("predictions", window).rows),
      ),
    }),
  };
}

function tablesOf({ report, findings, workspace, style, options }: Fitted): Iterable<Sheet>[] {
  const byRows = (make: (window: Window) => Sheet): Iterable<Sheet> =>
    over(report.rowsUsed, rowsInPart, make);
  const tables: Iterable<Sheet>[] = [];
  if (options.rows) {
    const totals = workspace.ask("totals", undefined);
    tables.push(
      byRows((window) => breakdownSheet(report, totals, workspace.ask("rows", window), style)),
    );
  }
  if (options.rows && options.diagnostics) {
    tables.push(
      byRows((window) => influenceSheet(report, workspace.ask("influence", window), style)),
      byRows((window) => dfbetasSheet(report, workspace.ask("dfbetas", window), style)),
    );
  }
  const soFar = new RowsSoFar();
  const predictions = over(findings.predictions?.count ?? 0, rowsInPart, (window) =>
    predictionSheet(report, workspace.ask("predictions", window), style, soFar),
  );
  for (const sheet of findingSheets(report, findings, style))
    tables.push(sheet.title === style.words.predictions.title ? predictions : [sheet]);
  return tables;
}

function* summaryOf(fitted: Fitted): Generator<string> {
  const { report, reading, workspace, style, options } = fitted;
  const tables = tablesOf(fitted).map(sheetTexts);
  const count = listsEveryResidual(report) ? report.rowsUsed : 0;
  const paragraphs = options.layout
    ? [
        printoutOf(options.layout, fitted),
        ...tables,
        ...[...fileNotices(reading), ...report.notices].map((notice) =>
          noticeMessage(notice, style),
        ),
      ]
    : [
        ...reportParagraphs(report, workspace.ask("rows", { first: 0, count }), tables, style),
        readingText(fitted),
      ];
  for (const [i, paragraph] of paragraphs.entries()) {
    if (i > 0) yield "\n\n";
    yield* typeof paragraph === "string" ? [paragraph] : paragraph;
  }
}

function textsOf(read: Read): Iterable<string> {
  const { options } = read;
  const fitted = unlessRefused(() => fit(read, { first: 0, count: rowsInPart }));
  if (!(fitted instanceof Refusal)) {
    if (options.json) return jsonTexts(longReport(fitted));
    if (!options.steps && !options.check) return summaryOf(fitted);
    return [workingText(reportOf(fitted, { first: 0, count: 0 }))];
  }
  // The user asked only for summary statistics and no default model exists, so the statistics are
  // printed without a fit. In any other case the refusal is passed on.
  const needsModel = options.steps || options.check || !options.describe;
  if (needsModel || fitted.issue.code !== "tooFewNumericColumns") throw fitted;
  if (options.json) return jsonTexts(descriptionReport(read));
  const sheets = descriptionSheets(descriptionOf(read), read.style);
  return [[...sheets.map(sheetText), readingText(read)].join("\n\n")];
}

/**
 * Produces the same text as `summarize`, but passes it to `write` in chunks. Each call of `write`
 * is awaited before the next chunk is computed.
 */
export function print(
  data: Data,
  options: Options,
  write: (text: string) => unknown,
): Promise<void> {
  return withTable(data, options, async (read) => {
    let waiting = "";
    for (const text of textsOf(read)) {
      waiting += text;
      if (waiting.length < charactersInWrite) continue;
      await write(waiting);
      waiting = "";
    }
    await write(waiting);
  });
}

/**
 * Returns the text that the command prints. By default it is a summary in R's layout, followed by
 * the confidence intervals and the sums of squares.
 */
export async function summarize(data: Data, options: Options = {}): Promise<string> {
  const texts: string[] = [];
  await print(data, options, (text) => texts.push(text));
  return texts.join("");
}
