// Assembles the command's default plain-text summary of a fit.
import type { Report, Rows, Sum } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { Cells, type Sheet, withReasons } from "../tables/cells.js";
import { equationText } from "../tables/equation.js";
import { anovaSheet, coefficientSheet, fitSheet } from "../tables/fit.js";
import { noticeMessage } from "../tables/messages.js";
import { rSummary } from "./r-summary.js";
import { sheetText } from "./sheet-text.js";

function splitText(report: Report, style: Style): string {
  const cells = new Cells(report, style);
  const figure = (sum: Sum): string => cells.sum(sum).text;
  return [
    `${style.sumName("total")} = ${style.sumName("model")} + ${style.sumName("residual")}`,
    `${figure("total")} = ${figure("model")} + ${figure("residual")}`,
    `R² = ${style.sums.model} / ${style.sums.total} = ${cells.summary("rSquared").text}`,
  ].join("\n");
}

function intervalSheet(report: Report, style: Style): Sheet {
  const { title, head, body } = coefficientSheet(report, style);
  const ends = <T>(row: T[]): T[] => [...row.slice(0, 2), ...row.slice(-2)];
  return withReasons({ title, head: ends(head), body: body.map(ends), notes: [] });
}

/**
 * Returns the paragraphs of a fit's summary. The extra tables in `others` are placed after the
 * standard tables, and before the closing SST = SSR + SSE and the notices.
 */
export function reportParagraphs<Other>(
  report: Report,
  rows: Rows,
  others: Other[],
  style: Style,
): (string | Other)[] {
  return [
    rSummary(report, rows),
    equationText(report, style),
    sheetText(intervalSheet(report, style)),
    sheetText(anovaSheet(report, style)),
    sheetText(fitSheet(report, style)),
    ...others,
    splitText(report, style),
    ...report.notices.map((notice) => noticeMessage(notice, style)),
  ];
}
