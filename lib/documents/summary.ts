// A fit as plain text.
import type { Report, Rows, RowTotals, Sum } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { padEnd, padStart, widthOf } from "../numbers/padding.js";
import { clipped } from "../phrasing/phrasing.js";
import { breakdownSheet } from "../tables/breakdown.js";
import { Cells, decimalPadding, type Sheet } from "../tables/cells.js";
import { equationText } from "../tables/equation.js";
import { anovaSheet, coefficientSheet, fitSheet } from "../tables/fit.js";
import { noticeMessage } from "../tables/messages.js";
import { rSummary } from "./r-summary.js";

export function sheetText({ title, head, body, foot, notes }: Sheet): string {
  const rows = foot ? [...body, foot] : body;
  const padding = decimalPadding(rows);
  // Every row is padded to the width of its column's name.
  const glosses = head.map(({ text, gloss }) => clipped((text && gloss) ?? ""));
  const lines = [
    head.map(({ text }) => clipped(text)),
    ...(glosses.some(Boolean) ? [glosses] : []),
    ...rows.map((row, r) =>
      row.map(({ text, gloss }, c) =>
        c === 0 && gloss ? `${text}, ${gloss}` : text + " ".repeat(padding[r]?.[c]?.length ?? 0),
      ),
    ),
  ];
  const widths = head.map((_, c) =>
    lines.reduce((most, line) => Math.max(most, widthOf(line[c] ?? "")), 0),
  );
  const laidOut = lines.map((line) =>
    line
      .map((text, c) => (c === 0 || !head[c]?.text ? padEnd : padStart)(text, widths[c] ?? 0))
      .join("  ")
      .trimEnd(),
  );
  return [title, ...laidOut, ...notes].join("\n");
}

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
  return { title, head: ends(head), body: body.map(ends), notes: [] };
}

/** The summary, then the breakdown of `rows` if there are `totals`, then the `others`. */
export function reportText(
  report: Report,
  rows: Rows,
  totals: RowTotals | undefined,
  others: Sheet[],
  style: Style,
): string {
  return [
    rSummary(report, rows),
    equationText(report, style),
    sheetText(intervalSheet(report, style)),
    sheetText(anovaSheet(report, style)),
    sheetText(fitSheet(report, style)),
    ...(totals ? [sheetText(breakdownSheet(report, totals, rows, style))] : []),
    ...others.map(sheetText),
    splitText(report, style),
    ...report.notices.map((notice) => noticeMessage(notice, style)),
  ].join("\n\n");
}
