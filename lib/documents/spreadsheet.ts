// Tables for Word and for spreadsheets, where a cell that starts like a formula would be run.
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

/** The two forms that the clipboard offers: Word takes the first, and a spreadsheet either. */
export function clipboardTable(
  { head, body, foot }: Sheet,
  style: Style,
): { html: string; text: string } {
  const mark = style.words.decimalMark;
  const rows = [head, ...body, ...(foot ? [foot] : [])];
  const htmlCell = (cell: Cell, tag: string): Markup => {
    if (cell.numeral)
      return element(tag, { align: "right" }, spreadsheetNumber(cell.numeral, mark));
    // A word joiner is invisible in Word, where an apostrophe would show.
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

/** The table's own columns, then the model's. With a decimal comma, spreadsheets expect semicolons. */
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
      // Spreadsheets take a T before the time for text.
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
  // Excel reads UTF-8 only after a byte-order mark.
  return `\ufeff${columns.map(([name]) => textField(name)).join(separator)}\r\n${lines.join("\r\n")}\r\n`;
}
