// Exports tables to the clipboard and to CSV. Text that starts like a spreadsheet formula, such as
// `=1+1`, is escaped so that a spreadsheet does not run it.
import type { DataColumn, Influence, Report, Rows } from "../../wasm/workspace.js";
import { influenceMeasures } from "../analysis/findings.js";
import { dateText } from "../input/cells.js";
import type { Style } from "../languages/style.js";
import { element, type Markup, serialize } from "../maths/markup.js";
import { millisecondsADay } from "../numbers/dates.js";
import { inFull, type Numeral } from "../numbers/numerals.js";
import type { Cell, Sheet } from "../tables/cells.js";

const startsLikeFormula = /^\s*[=+\-@＝＋－＠]/;

function spreadsheetNumber({ mantissa, exponent }: Numeral, mark: string): string {
  return mantissa.replace(".", mark) + (exponent === undefined ? "" : `E${exponent}`);
}

function textField(text: string): string {
  const safe = startsLikeFormula.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function label({ text, gloss }: Cell): string {
  return text && gloss ? `${text} (${gloss})` : (gloss ?? text);
}

/**
 * Returns a table in two clipboard formats: HTML, which Word pastes as a table, and tab-separated
 * text. A spreadsheet accepts either.
 */
export function clipboardTable(
  { head, body, foot }: Sheet,
  style: Style,
): { html: string; text: string } {
  const mark = style.words.decimalMark;
  const rows = [head, ...body, ...(foot ? [foot] : [])];
  const htmlCell = (cell: Cell, tag: string): Markup => {
    if (cell.numeral)
      return element(tag, { align: "right" }, spreadsheetNumber(cell.numeral, mark));
    // Text that looks like a formula is prefixed with a word joiner (U+2060). The usual apostrophe
    // would be visible when the table is pasted into Word.
    const text = (startsLikeFormula.test(label(cell)) ? "\u2060" : "") + label(cell);
    return element(tag, { style: "mso-number-format:'\\@'" }, text);
  };
  const table = element(
    "table",
    { border: 1, cellpadding: 4, style: "border-collapse:collapse" },
    rows.map((cells, r) =>
      element(
        "tr",
        {},
        cells.map((cell) => htmlCell(cell, r === 0 ? "th" : "td")),
      ),
    ),
  );
  const field = (cell: Cell): string =>
    cell.numeral ? spreadsheetNumber(cell.numeral, mark) : textField(label(cell));
  return {
    html: `<meta charset="utf-8">${serialize(table)}`,
    text: rows.map((cells) => cells.map(field).join("\t")).join("\n"),
  };
}

/**
 * Returns a CSV file with the data's columns, followed by each row's fitted value, residual,
 * squares and influence measures. The delimiter is a semicolon in languages with a decimal comma,
 * as spreadsheets there expect.
 */
export function rowsCsv(
  report: Report,
  table: DataColumn[],
  rows: Rows,
  influence: Influence & { dfbetas?: number[][] },
  style: Style,
): string {
  const { decimalMark: mark, breakdown: words } = style.words;
  const separator = mark === "," ? ";" : ",";
  type Column = [name: string, fieldAt: (index: number) => string];
  const number = (value = Number.NaN): string =>
    Number.isFinite(value) ? spreadsheetNumber(inFull(value), mark) : "";
  const computed = (name: string, values: number[] = []): Column => [
    name,
    (i) => number(values[i]),
  ];
  const own = ({ name, values, texts, isDate }: DataColumn): Column => [
    name,
    (i) => {
      const row = (rows.row[i] ?? 0) - 1;
      const value = values[row] ?? Number.NaN;
      if (texts.length > 0) return textField(texts[row] ?? "");
      if (!isDate || Number.isNaN(value)) return number(value);
      // Spreadsheets read an ISO date with a T before the time as text, so the T is replaced with a
      // space.
      return dateText(new Date(Math.round(value * millisecondsADay)))
        .replace("T", " ")
        .replace("Z", "");
    },
  ];
  const transformed = [
    ...(report.weights ? [computed(report.weights.name, rows.weight)] : []),
    ...report.coefficients
      .slice(Number(report.intercept))
      .map(({ name }, j) => computed(name, rows.predictors[j])),
    computed(report.responseName, rows.observed),
  ].filter(([name]) => !table.some((column) => column.name === name));
  const columns = [
    computed(words.row, rows.row),
    ...table.map(own),
    ...transformed,
    computed(words.fitted, rows.fitted),
    computed(words.residual, rows.residual),
    computed(style.sumName("total"), rows.totalSquare),
    computed(style.sumName("model"), rows.modelSquare),
    computed(style.sumName("residual"), rows.residualSquare),
    ...influenceMeasures.map((name) => computed(style.words.influence[name], influence[name])),
    ...(influence.dfbetas ?? []).map((values, j) =>
      computed(`DFBETAS ${report.coefficients[j]?.name}`, values),
    ),
  ];
  const lines = rows.row.map((_, i) => columns.map(([, fieldAt]) => fieldAt(i)).join(separator));
  // The file starts with a byte-order mark, because Excel does not otherwise recognise UTF-8.
  return `\ufeff${columns.map(([name]) => textField(name)).join(separator)}\r\n${lines.join("\r\n")}\r\n`;
}
