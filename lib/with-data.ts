// The library functions that analyse a table of data: `regress`, `describe` and `explain`.
import type { Description, Rows, Window } from "../wasm/workspace.js";
import {
  descriptionData,
  type InfluenceColumns,
  influenceColumns,
  type PublicDescription,
  type WithFindings,
  withFindings,
} from "./analysis/public-findings.js";
import { type CheckReport, checkReport } from "./check/check-report.js";
import { solutionDocument } from "./documents/formats.js";
import { listsEveryResidual, rSummary } from "./documents/r-summary.js";
import {
  type Data,
  type Fitted,
  fit,
  type Read,
  type ReadingReport,
  readingText,
  withTable,
} from "./fitting.js";
import { fileNotices } from "./input/content.js";
import type { Notice } from "./issue.js";
import type { Layout } from "./options/programs.js";
import type { Options } from "./options/table.js";
import { fillIn, requestFor } from "./steps/items.js";
import { solutionOutline } from "./steps/outline.js";
import { Setting } from "./steps/setting.js";
import { auxiliaryModelOf } from "./tables/cells.js";
import { findingSheets } from "./tables/findings.js";
import { noticeMessage } from "./tables/messages.js";

export interface Report extends Omit<WithFindings, "notices"> {
  notices: (Notice & { message: string })[];
  reading: ReadingReport;
  rows?: Rows & Partial<InfluenceColumns>;
  check?: CheckReport;
  /** The worked solution. It is present only if the option `steps` is set. */
  steps?: string;
  /**
   * The fit as another program, such as Excel, would print it. It is present only if the option
   * `layout` is set.
   */
  printout?: string;
}

export interface DescriptionReport {
  description: PublicDescription;
  reading: Report["reading"];
}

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

/**
 * Checks a user's answer, such as `ssModel=279.23`. A figure that belongs to an auxiliary model,
 * such as `mean[x]`, is found through the table cell with that name, because the cell says which
 * model to fit.
 */
function checkOf(check: string, fitted: Fitted): CheckReport {
  const { report, findings, workspace, style, request } = fitted;
  const wanted = (name = ""): string => name.replace(/\s/g, "").toLowerCase();
  const cell = findingSheets(report, findings, style)
    .flatMap(({ body }) => body.flat())
    .find(({ name }) => wanted(name) === wanted(check.slice(0, check.lastIndexOf("="))));
  const auxiliary = cell?.auxiliary ? auxiliaryModelOf(cell.auxiliary, request) : null;
  const beside = auxiliary && workspace.ask("auxiliary", auxiliary);
  const setting = beside ? new Setting(beside.report, beside.plan, style) : settingOf(fitted);
  return checkReport(check, setting, (name, answer) => {
    const id = (auxiliary && cell?.quantity) ?? workspace.ask("find", name);
    return workspace.ask("check", { id, answer, method: style.choices.method, auxiliary });
  });
}

export function printoutOf(program: Layout, { report, workspace, style }: Fitted): string {
  const count = listsEveryResidual(report) ? report.rowsUsed : 0;
  if (program === "r") return rSummary(report, workspace.ask("rows", { first: 0, count }));
  const pieces = workspace.ask("printout", { program, language: style.choices.language });
  return pieces.map(({ text }) => text).join("");
}

export const rowsOf = (
  { workspace, options }: Fitted,
  window: Window,
): NonNullable<Report["rows"]> => ({
  ...workspace.ask("rows", window),
  ...(options.diagnostics &&
    influenceColumns(workspace.ask("influence", window), workspace.ask("dfbetas", window).values)),
});

export function reportOf(
  fitted: Fitted,
  window = { first: 0, count: fitted.report.rowsUsed },
): Report {
  const { report, reading, findings, style, options } = fitted;
  return {
    ...withFindings(report, findings),
    reading,
    notices: [...fileNotices(reading), ...report.notices].map((notice) => ({
      ...notice,
      message: noticeMessage(notice, style),
    })),
    ...(options.check && { check: checkOf(options.check, fitted) }),
    ...(options.rows && { rows: rowsOf(fitted, window) }),
    ...(options.steps && { steps: solutionOf(fitted) }),
    ...(options.layout && { printout: printoutOf(options.layout, fitted) }),
  };
}

/** Fits a linear model to a table, and returns every result at full precision as plain data. */
export function regress(data: Data, options: Options = {}): Promise<Report> {
  return withTable(data, options, (read) => reportOf(fit(read)));
}

export const descriptionOf = ({ workspace, request }: Read): Description =>
  workspace.ask("describe", request) as Description;

export const descriptionReport = (read: Read): DescriptionReport => ({
  description: descriptionData(descriptionOf(read)),
  reading: read.reading,
});

/** Returns summary statistics and correlations of a table's columns, without fitting a model. */
export function describe(data: Data, options: Options = {}): Promise<DescriptionReport> {
  return withTable(data, options, descriptionReport);
}

/**
 * Returns the worked solution. It is plain text unless the option `format` asks for another format.
 */
export function explain(data: Data, options: Options = {}): Promise<string> {
  return withTable(data, options, (read) => solutionOf(fit(read)));
}
