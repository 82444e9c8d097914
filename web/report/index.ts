// The package's public entry.
import { libraryCore } from "../../wasm/library.js";
import {
  type Report as CoreReport,
  type Issue,
  type Notice,
  Refusal,
  type Rows,
  Workspace,
} from "../../wasm/workspace.js";
import { type SolutionFormat, solutionDocument, solutionFormats } from "./documents/solution.js";
import { issueMessage, noticeMessage } from "./messages.js";
import { choicesOf, keysOf, type Options, oneOf } from "./options.js";
import { listsEveryResidual } from "./r-summary.js";
import { fillIn, requestFor } from "./steps/items.js";
import { solutionOutline } from "./steps/solution.js";
import { Setting } from "./steps/subject.js";
import { Style } from "./style.js";
import { reportText } from "./text.js";

export type {
  Coefficient,
  Issue,
  Notice,
  Reason,
  ResidualSummary,
  Rows,
  Summary,
} from "../../wasm/workspace.js";

export type { SolutionFormat } from "./documents/solution.js";
export { type Notation, OptionError, type Options } from "./options.js";

export interface Report extends Omit<CoreReport, "notices"> {
  notices: (Notice & { message: string })[];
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

async function withFit<T>(
  data: string | Uint8Array,
  options: Options,
  present: (report: CoreReport, workspace: Workspace, style: Style) => T,
): Promise<T> {
  if (typeof data !== "string" && !ArrayBuffer.isView(data)) {
    throw new TypeError("data must be the text of a table, as a string or a Uint8Array");
  }
  const style = new Style(choicesOf(options));
  const workspace = new Workspace(await libraryCore());
  try {
    workspace.ask("read", {
      data: typeof data === "string" ? new TextEncoder().encode(data) : data,
    });
    const { formula = null, level = null } = options;
    return present(workspace.ask("fit", { formula, level }), workspace, style);
  } catch (error) {
    if (error instanceof Refusal)
      throw new SumsqError(error.issue, issueMessage(error.issue, style));
    throw error;
  } finally {
    workspace.close();
  }
}

/** Fits a linear model to a table, and gives every figure at full precision as plain data. */
export function regress(data: string | Uint8Array, options: Options = {}): Promise<Report> {
  return withFit(data, options, (report, workspace, style) => ({
    ...report,
    notices: report.notices.map((notice) => ({ ...notice, message: noticeMessage(notice, style) })),
    ...(options.rows && { rows: workspace.ask("rows", { first: 0, count: report.summary.n }) }),
  }));
}

/** The same fit as text: R's summary, the intervals, the analysis of variance and the sums. */
export function summarize(data: string | Uint8Array, options: Options = {}): Promise<string> {
  return withFit(data, options, (report, workspace, style) => {
    const count = options.rows || listsEveryResidual(report) ? report.summary.n : 0;
    const totals = options.rows ? workspace.ask("totals", undefined) : undefined;
    return reportText(report, workspace.ask("rows", { first: 0, count }), totals, style);
  });
}

/** The worked solution, as plain text unless another format is asked for. */
export async function explain(
  data: string | Uint8Array,
  options: Options & { format?: SolutionFormat | undefined } = {},
): Promise<string> {
  const format = oneOf("format", options.format ?? "text", keysOf(solutionFormats));
  return withFit(data, options, (report, workspace, style) => {
    const setting = new Setting(report, workspace.ask("plan", undefined), style);
    const outline = solutionOutline(setting);
    const explanation = workspace.ask("explain", requestFor(outline, setting));
    return solutionDocument(format, fillIn(outline, explanation, setting), setting);
  });
}
