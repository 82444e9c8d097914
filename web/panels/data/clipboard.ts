// Recovers the full precision of cells that were copied from a spreadsheet. The clipboard's text
// has the rounded values on display, but some programs put the exact values in its HTML.
import { numberText, tabSeparated } from "../../../lib/input/cells.js";

// Returns the exact value in a cell's attributes. `sdval` is preferred, because LibreOffice also
// writes `data-sheets-value` but truncates that to a whole number.
function hiddenValue(cell: Element): number | undefined {
  const exact = cell.getAttribute("sdval");
  const sheets = /"3":\s*([-+\d.eE]+)/.exec(cell.getAttribute("data-sheets-value") ?? "")?.[1];
  const value = Number(exact ?? sheets);
  return Number.isFinite(value) ? value : undefined;
}

// Returns the hidden value as text if it rounds to the shown text, and otherwise the shown text.
// The check is needed because a date's hidden value is a serial number, and an error's is 0.
function inFull(shown: string, value: number): string {
  const isPercent = /[%％]/.test(shown);
  const meant = isPercent ? Number((value * 100).toPrecision(15)) : value;
  const digits = Number(shown.replace(/e[-+]?\d+/i, "").replace(/\D/g, ""));
  const scale = 10 ** Math.round(Math.log10(digits / Math.abs(meant)));
  const isRounding =
    digits === 0 ? Math.abs(meant) < 1 : Math.abs(Math.abs(meant) * scale - digits) <= 0.51;
  if (!/\d/.test(shown) || /\d[-/:]\d|\p{L}{3}|#/u.test(shown) || !isRounding) {
    return /^#+$/.test(shown) ? numberText(value) : shown;
  }
  return numberText(meant) + (isPercent ? "%" : "");
}

/**
 * Returns the copied cells as tab-separated text at full precision, or undefined if the clipboard's
 * HTML has no exact values.
 */
export function preciseCells(html: string): string | undefined {
  if (!/sdval=|data-sheets-value=/.test(html)) return undefined;
  // A parsed document is inert: it runs nothing and loads nothing.
  const table = new DOMParser().parseFromString(html, "text/html").querySelector("table");
  if (!table) return undefined;
  for (const lineBreak of table.querySelectorAll("br")) lineBreak.replaceWith(" ");
  const rows: string[][] = [...table.rows].map(() => []);
  for (const [r, { cells }] of [...table.rows].entries()) {
    let column = 0;
    for (const cell of cells) {
      while (rows[r]?.[column] !== undefined) column++;
      const shown = cell.textContent.trim();
      const value = hiddenValue(cell);
      // A label in a merged cell is repeated in each row that the cell spans, but a number goes
      // only into the first row.
      for (const [i, row] of rows.slice(r, r + cell.rowSpan).entries()) {
        for (let j = 0; j < cell.colSpan; j++) {
          const own = value === undefined ? shown : i > 0 ? "" : inFull(shown, value);
          row[column + j] = j > 0 ? "" : own;
        }
      }
    }
  }
  return tabSeparated(rows.map((row) => Array.from(row, (text) => text ?? "")));
}

export function isFromExcel(html: string): boolean {
  return html.includes("urn:schemas-microsoft-com:office:excel");
}
