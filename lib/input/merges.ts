// Expands a spreadsheet's merged cells. A merged range stores its value only in its top left cell,
// and plain text has no merges, so the value is copied to the rows or columns that it covers.
import { isFigure, type Merge, type Rows } from "./sheet.js";

const isWide = ({ s, e }: Merge): boolean => e.c > s.c;
const isTall = ({ s, e }: Merge): boolean => e.r > s.r;
const valueIn = (rows: Rows, { s }: Merge): string => rows[s.r]?.[s.c] ?? "";
const cellsBelow = (rows: Rows, { s, e }: Merge): string[] =>
  rows[e.r + 1]?.slice(s.c, e.c + 1) ?? [];

/**
 * Returns the index of the first data row. A year merged across columns does not count as data, and
 * neither does a sparse row such as a date under the title.
 */
function firstFigureRow(rows: Rows, merges: Merge[]): number {
  const wide = new Set(merges.filter(isWide).map(({ s }) => `${s.r} ${s.c}`));
  const sizes = rows.map((row, r) =>
    row.some((text, c) => isFigure(text) && !wide.has(`${r} ${c}`))
      ? row.filter(Boolean).length
      : 0,
  );
  const sorted = sizes.filter(Boolean).sort((a, b) => a - b);
  const usual = sorted[sorted.length >> 1] ?? 0;
  return sizes.findIndex((size) => 2 * size > usual);
}

/** Returns the merged cells that are headings over several columns, with the lowest first. */
function headingsIn(rows: Rows, merges: Merge[], figureRow: number): Merge[] {
  // A row of numbers can be column names, such as 1, 2, 3 under "Trial". The sign of this is a
  // neighbouring name that is merged down into that row.
  const figuresAreNames = merges.some(
    (merge) => merge.e.r === figureRow && cellsBelow(rows, merge).some(Boolean),
  );
  const isTitle = ({ s, e }: Merge): boolean =>
    [rows[s.r], rows[e.r + 1]?.slice(0, s.c + 1)].every((row) => row?.filter(Boolean).length === 1);
  return merges
    .filter((merge) => merge.e.r + 1 < figureRow + (figuresAreNames ? 1 : 0))
    .filter((merge) => cellsBelow(rows, merge).filter(Boolean).length > 1 && !isTitle(merge))
    .sort((a, b) => b.e.r - a.e.r);
}

/**
 * Copies each merged heading above all its columns. The heading is also joined to column names that
 * are numbers or duplicates, so "1" under "Trial" becomes "Trial 1".
 */
function spreadHeadings(rows: Rows, headings: Merge[], names: string[]): void {
  for (const level of new Set(headings.map(({ e }) => e.r))) {
    const before = [...names];
    for (const merge of headings.filter(({ e }) => e.r === level)) {
      const heading = valueIn(rows, merge);
      const own = before.slice(merge.s.c, merge.e.c + 1);
      const isUnclear = own.some(
        (name) => name && (isFigure(name) || before.indexOf(name) !== before.lastIndexOf(name)),
      );
      for (const [i, name] of own.entries()) {
        if (!name) continue;
        const column = merge.s.c + i;
        // A numeric heading such as 2020 goes after the name, as "y 2020". In a row of its own it
        // would be read as data, and "2020 y" would be read as a mistyped number.
        (rows[merge.s.r] ?? [])[column] = isFigure(heading) ? "" : heading;
        if (isFigure(heading)) names[column] = `${name} ${heading}`;
        else if (isUnclear) names[column] = `${heading} ${name}`;
      }
    }
  }
}

/**
 * Copies a merged cell's value down its rows. An otherwise empty row stays empty, because it only
 * serves to make the row above look taller.
 */
function fillDown(rows: Rows, merge: Merge): void {
  for (const row of rows.slice(merge.s.r + 1, merge.e.r + 1)) {
    if (row?.some(Boolean)) row[merge.s.c] = valueIn(rows, merge);
  }
}

/** Clears the cells hidden under a merge, where some programs leave old values. */
function clearCovered(rows: Rows, { s, e }: Merge): void {
  for (const [i, row] of rows.slice(s.r, e.r + 1).entries()) {
    row?.fill("", s.c + (i === 0 ? 1 : 0), e.c + 1);
  }
}

/**
 * Expands merged cells in place. A group's label is copied to each of its rows, and a heading to
 * each of its columns.
 */
export function writeOutMerges(rows: Rows, allMerges: Merge[]): void {
  const merges = allMerges.filter((merge) => valueIn(rows, merge) !== "");
  if (merges.length === 0) return;
  for (const merge of merges) clearCovered(rows, merge);
  const figureRow = firstFigureRow(rows, merges);
  const above = merges.filter(({ s }) => s.r < figureRow);
  const headings = headingsIn(rows, above, figureRow);
  const nameRow = headings[0] ? headings[0].e.r + 1 : -1;
  const hasName = (column: number): boolean => rows.slice(0, figureRow).some((row) => row[column]);
  // Only column names and group labels are filled down. Any other vertical merge is a title, or a
  // note beside the table.
  const labels = merges.filter(isTall).filter((merge) => {
    const { s, e } = merge;
    if (e.r <= nameRow) return true;
    // A group's label may start above the first numbers, if its first row has only missing values.
    if (s.r < figureRow) return e.r >= figureRow && Boolean(rows[s.r - 1]?.[s.c]);
    return !isWide(merge) || hasName(s.c);
  });
  for (const merge of labels) fillDown(rows, merge);
  spreadHeadings(rows, headings, rows[nameRow] ?? []);
}
