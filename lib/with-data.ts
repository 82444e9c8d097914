// The library's calls that fit a table.
import {
  type Report as CoreReport,
  type Description,
  type FitRequest,
  type Reading,
  type ReadOptions,
  Refusal,
  type Rows,
  type TableInfo,
  type Workspace,
} from "../wasm/workspace.js";
import { analyse, unlessRefused } from "./analysis/analyse.js";
import { diagnosticFindings, type FindingName, type Findings } from "./analysis/findings.js";
import {
  descriptionData,
  type InfluenceColumns,
  influenceColumns,
  type PublicDescription,
  type WithFindings,
  withFindings,
} from "./analysis/public-findings.js";
import { solutionDocument } from "./documents/formats.js";
import { listsEveryResidual, rSummary } from "./documents/r-summary.js";
import { reportText, sheetText } from "./documents/summary.js";
import { type CheckReport, checkReport } from "./homework/check-report.js";
import { type Arrays, arraysReading, arraysText } from "./input/arrays.js";
import { type Content, type FileFacts, fileNotices, type Opened, utf8Of } from "./input/content.js";
import { openBytes, textIn } from "./input/open.js";
import { readingLine } from "./input/reading.js";
import { FileRefusal, type Notice } from "./issue.js";
import { languages } from "./languages/style.js";
import { fitRequestOf } from "./options/lesson.js";
import { type Layout, mayBeExercise, nameOfProgram } from "./options/programs.js";
import { simulationRequest, usualReplicates } from "./options/simulation.js";
import type { Options } from "./options/table.js";
import { printed, type Session, withSession } from "./session.js";
import { fillIn, requestFor } from "./steps/items.js";
import { solutionOutline } from "./steps/outline.js";
import { Setting } from "./steps/setting.js";
import { breakdownSheet } from "./tables/breakdown.js";
import { asideOf } from "./tables/cells.js";
import { descriptionSheets } from "./tables/description.js";
import { findingSheets } from "./tables/findings.js";
import { dfbetasSheet, influenceSheet } from "./tables/influence.js";
import { noticeMessage } from "./tables/messages.js";

export interface Report extends Omit<WithFindings, "notices"> {
  notices: (Notice & { message: string })[];
  /** How the data was read. */
  reading: Reading & FileFacts & { message: string };
  rows?: Rows & Partial<InfluenceColumns>;
  check?: CheckReport;
  /** The worked solution. */
  steps?: string;
  /** The fit in the `layout` that was asked for. */
  printout?: string;
}

export interface DescriptionReport {
  description: PublicDescription;
  reading: Report["reading"];
}

interface Read extends Session {
  reading: Report["reading"];
  request: FitRequest;
}

interface Fitted extends Read {
  report: CoreReport;
  findings: Findings;
}

/** A table's text, a file's bytes, columns by their names, or a record for each row. */
export type Data = Content | Arrays;

export async function opened(
  data: Data,
  options: Options,
): Promise<Opened & { known?: ReadOptions }> {
  if (typeof data === "string") return { content: data };
  if (ArrayBuffer.isView(data)) return openBytes(data as Uint8Array, options);
  return { content: arraysText(data), known: arraysReading };
}

// A printout can pass for a table, and its fit would mean nothing.
function refuseExercise(bytes: Uint8Array, table: TableInfo | Refusal, workspace: Workspace): void {
  if (!mayBeExercise(bytes.length, table instanceof Refusal ? undefined : table)) return;
  const program = workspace.ask("recognise", { text: new TextDecoder().decode(bytes) });
  if (program) throw new FileRefusal({ code: "notATable", program: nameOfProgram(program) });
}

function withTable<T>(data: Data, options: Options, work: (read: Read) => T): Promise<T> {
  return withSession(options, async (session) => {
    const { workspace, style, lesson } = session;
    const { content, known, ...file } = await opened(data, options);
    const { sheet = "", sheets = [] } = file;
    if (sheets.length > 1) session.remarks.push(style.words.reading.amongSheets(sheet, sheets));
    const bytes = utf8Of(content);
    const table = unlessRefused(() =>
      workspace.ask("read", {
        data: bytes,
        options: {
          ...lesson.inputs.reading,
          ...known,
          usualMark: languages[lesson.choices.language].usualMark,
        },
      }),
    );
    if (!known && !options.formula) refuseExercise(bytes, table, workspace);
    if (table instanceof Refusal) throw table;
    const reading = { ...table.reading, ...file, message: readingLine(table, file, style, !known) };
    const { predict = null } = options;
    const newData = predict === null ? null : await textIn(predict, { lang: options.lang });
    const request = { ...fitRequestOf(lesson.inputs), newData, strict: true };
    return work({ ...session, reading, request });
  });
}

function fit(read: Read): Fitted {
  const { workspace, request, options, lesson } = read;
  const asked: [unknown, readonly FindingName[]][] = [
    [options.describe, ["describe"]],
    [options.diagnostics, diagnosticFindings],
    [options.boxCox, ["boxCox"]],
    [options.simulate, ["simulate"]],
    [options.curves, ["families", "ownUnits"]],
    [options.joint === "bonferroni", ["jointIntervals"]],
  ];
  const others = asked.flatMap(([isAsked, names]) => (isAsked ? names : []));
  const { simulation } = lesson.inputs;
  const draws =
    simulation && simulationRequest(simulation, simulation.replicates ?? usualReplicates, true);
  const { report, findings, refusals } = analyse(workspace, request, others, draws);
  const [issue] = Object.values(refusals);
  if (issue) throw new Refusal(issue);
  return { ...read, report, findings };
}

const readingText = ({ reading, style }: Pick<Fitted, "reading" | "style">): string =>
  [reading.message, ...fileNotices(reading).map((notice) => noticeMessage(notice, style))].join(
    " ",
  );

const settingOf = ({ report, workspace, style }: Fitted): Setting =>
  new Setting(report, workspace.ask("plan", undefined), style);

function solutionOf(fitted: Fitted): string {
  const { findings, workspace, options } = fitted;
  const setting = settingOf(fitted);
  const outline = solutionOutline(setting, findings);
  const blocks = fillIn(outline, workspace.ask("explain", requestFor(outline, setting)), setting);
  return solutionDocument(
    options.format ?? "text",
    [{ type: "text", prose: [readingText(fitted)] }, ...blocks],
    setting,
  );
}

/** A figure of another model, such as mean[x], is found by its cell. */
function checkOf(check: string, fitted: Fitted): CheckReport {
  const { report, findings, workspace, style, request } = fitted;
  const wanted = (name = ""): string => name.replace(/\s/g, "").toLowerCase();
  const cell = findingSheets(report, findings, style)
    .flatMap(({ body }) => body.flat())
    .find(({ name }) => wanted(name) === wanted(check.slice(0, check.lastIndexOf("="))));
  const aside = cell?.aside ? asideOf(cell.aside, request) : null;
  const beside = aside && workspace.ask("aside", aside);
  const setting = beside ? new Setting(beside.report, beside.plan, style) : settingOf(fitted);
  return checkReport(check, setting, (name, answer) => {
    const id = (aside && cell?.quantity) ?? workspace.ask("find", name);
    return workspace.ask("check", { id, answer, method: style.choices.method, aside });
  });
}

function printoutOf(program: Layout, { report, workspace, style }: Fitted): string {
  const count = listsEveryResidual(report) ? report.rowsUsed : 0;
  if (program === "r") return rSummary(report, workspace.ask("rows", { first: 0, count }));
  const pieces = workspace.ask("printout", { program, language: style.choices.language });
  return pieces.map(({ text }) => text).join("");
}

function reportOf(fitted: Fitted): Report {
  const { report, reading, findings, workspace, style, options } = fitted;
  const all = { first: 0, count: report.rowsUsed };
  return {
    ...withFindings(report, findings),
    reading,
    notices: [...fileNotices(reading), ...report.notices].map((notice) => ({
      ...notice,
      message: noticeMessage(notice, style),
    })),
    ...(options.check && { check: checkOf(options.check, fitted) }),
    ...(options.rows && {
      rows: {
        ...workspace.ask("rows", all),
        ...(options.diagnostics &&
          influenceColumns(workspace.ask("influence", all), workspace.ask("dfbetas", all).values)),
      },
    }),
    ...(options.steps && { steps: solutionOf(fitted) }),
    ...(options.layout && { printout: printoutOf(options.layout, fitted) }),
  };
}

function summaryOf(fitted: Fitted): string {
  const { report, reading, findings, workspace, style, options } = fitted;
  const window = {
    first: 0,
    count: options.rows || listsEveryResidual(report) ? report.rowsUsed : 0,
  };
  const rows = workspace.ask("rows", window);
  const totals = options.rows ? workspace.ask("totals", undefined) : undefined;
  const sheets = findingSheets(report, findings, style);
  if (options.rows && options.diagnostics) {
    sheets.unshift(
      influenceSheet(report, workspace.ask("influence", window), style),
      dfbetasSheet(report, workspace.ask("dfbetas", window), style),
    );
  }
  if (!options.layout)
    return `${reportText(report, rows, totals, sheets, style)}\n\n${readingText({ reading, style })}`;
  return [
    printoutOf(options.layout, fitted),
    ...(totals ? [sheetText(breakdownSheet(report, totals, rows, style))] : []),
    ...sheets.map(sheetText),
    ...[...fileNotices(reading), ...report.notices].map((notice) => noticeMessage(notice, style)),
  ].join("\n\n");
}

/** Fits a linear model to a table, and gives every figure at full precision as plain data. */
export function regress(data: Data, options: Options = {}): Promise<Report> {
  return withTable(data, options, (read) => reportOf(fit(read)));
}

const descriptionOf = ({ workspace, request }: Read): Description =>
  workspace.ask("describe", request) as Description;

const descriptionReport = (read: Read): DescriptionReport => ({
  description: descriptionData(descriptionOf(read)),
  reading: read.reading,
});

/** Summary statistics and correlations of a table's columns. It fits no model, and needs none. */
export function describe(data: Data, options: Options = {}): Promise<DescriptionReport> {
  return withTable(data, options, descriptionReport);
}

/** What the command prints: by default R's summary, the intervals and the sums of squares. */
export function summarize(data: Data, options: Options = {}): Promise<string> {
  return withTable(data, options, (read) => {
    const fitted = unlessRefused(() => fit(read));
    if (!(fitted instanceof Refusal))
      return printed(
        options,
        () => reportOf(fitted),
        () => summaryOf(fitted),
      );
    // A table can be described though no model suggests itself.
    const needsModel = options.steps || options.check || !options.describe;
    if (needsModel || fitted.issue.code !== "tooFewNumericColumns") throw fitted;
    if (options.json) return JSON.stringify(descriptionReport(read));
    const sheets = descriptionSheets(descriptionOf(read), read.style);
    return [...sheets.map(sheetText), readingText(read)].join("\n\n");
  });
}

/** The worked solution, as plain text unless another format is asked for. */
export function explain(data: Data, options: Options = {}): Promise<string> {
  return withTable(data, options, (read) => solutionOf(fit(read)));
}
