// The package's public entry.
import { libraryCore } from "../../wasm/library.js";
import {
  type Report as CoreReport,
  type Notice,
  type Reading,
  Refusal,
  type Rows,
  Workspace,
} from "../../wasm/workspace.js";
import { type SolutionFormat, solutionDocument, solutionFormats } from "./documents/solution.js";
import { type FileFacts, openBytes } from "./files/open.js";
import { FileRefusal, type Issue } from "./files/refusal.js";
import { issueMessage, noticeMessage } from "./messages.js";
import { choicesOf, keysOf, type Options, oneOf, readOptionsOf } from "./options.js";
import { listsEveryResidual } from "./r-summary.js";
import { readingLine } from "./reading.js";
import { fillIn, requestFor } from "./steps/items.js";
import { solutionOutline } from "./steps/solution.js";
import { Setting } from "./steps/subject.js";
import { Style } from "./style.js";
import { reportText } from "./text.js";

export type {
  Coefficient,
  Notice,
  Reason,
  ResidualSummary,
  Rows,
  Summary,
} from "../../wasm/workspace.js";

export type { SolutionFormat } from "./documents/solution.js";
export type { Issue } from "./files/refusal.js";
export { type Notation, OptionError, type Options } from "./options.js";

export interface Report extends Omit<CoreReport, "notices"> {
  notices: (Notice & { message: string })[];
  /** How the data was read. */
  reading: Reading & FileFacts & { message: string };
  rows?: Rows;
}

/** The data or the formula was refused. The message names the place and the way out. */
export class SumsqError extends Error {
  override readonly name = "SumsqError";
  readonly code: Issue["code"];

  constructor(
    readonly issue: Issue,
    message: string,
  ) {
    super(message);
    this.code = issue.code;
  }
}

interface Fitted {
  report: CoreReport;
  reading: Report["reading"];
  workspace: Workspace;
  style: Style;
}

async function withFit<T>(
  data: string | Uint8Array,
  options: Options,
  present: (fitted: Fitted) => T,
): Promise<T> {
  if (typeof data !== "string" && !ArrayBuffer.isView(data)) {
    throw new TypeError(
      "data must be a table's text as a string, or a file's bytes as a Uint8Array",
    );
  }
  const style = new Style(choicesOf(options));
  const readOptions = readOptionsOf(options);
  const workspace = new Workspace(await libraryCore());
  try {
    const { text, ...file } =
      typeof data === "string" ? { text: data } : await openBytes(data, options);
    const table = workspace.ask("read", {
      data: new TextEncoder().encode(text),
      options: readOptions,
    });
    const reading = { ...table.reading, ...file, message: readingLine(table, file, style) };
    const { formula = null, level = null } = options;
    return present({ report: workspace.ask("fit", { formula, level }), reading, workspace, style });
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof FileRefusal)) throw error;
    throw new SumsqError(error.issue, issueMessage(error.issue, style));
  } finally {
    workspace.close();
  }
}

/** Fits a linear model to a table, and gives every figure at full precision as plain data. */
export function regress(data: string | Uint8Array, options: Options = {}): Promise<Report> {
  return withFit(data, options, ({ report, reading, workspace, style }) => ({
    ...report,
    reading,
    notices: report.notices.map((notice) => ({ ...notice, message: noticeMessage(notice, style) })),
    ...(options.rows && { rows: workspace.ask("rows", { first: 0, count: report.summary.n }) }),
  }));
}

/** The same fit as text: R's summary, the intervals, the analysis of variance and the sums. */
export function summarize(data: string | Uint8Array, options: Options = {}): Promise<string> {
  return withFit(data, options, ({ report, reading, workspace, style }) => {
    const count = options.rows || listsEveryResidual(report) ? report.summary.n : 0;
    const totals = options.rows ? workspace.ask("totals", undefined) : undefined;
    const text = reportText(report, workspace.ask("rows", { first: 0, count }), totals, style);
    return `${text}\n\n${reading.message}`;
  });
}

/** The worked solution, as plain text unless another format is asked for. */
export async function explain(
  data: string | Uint8Array,
  options: Options & { format?: SolutionFormat | undefined } = {},
): Promise<string> {
  const format = oneOf("format", options.format ?? "text", keysOf(solutionFormats));
  return withFit(data, options, ({ report, reading, workspace, style }) => {
    const setting = new Setting(report, workspace.ask("plan", undefined), style);
    const outline = solutionOutline(setting);
    const blocks = fillIn(outline, workspace.ask("explain", requestFor(outline, setting)), setting);
    return solutionDocument(
      format,
      [{ type: "text", prose: [reading.message] }, ...blocks],
      setting,
    );
  });
}
