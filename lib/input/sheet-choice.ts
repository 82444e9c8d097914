// Chooses which sheet of a workbook to read when the user has not named one.
import { isFigure, type Sheet } from "./sheet.js";

/** The fewest numbers that can make a data table: three observations of two variables. */
const fewestFigures = 6;

/**
 * The title of Excel's regression output. Excel puts that output on a new sheet before the data,
 * and the sheet must not be mistaken for the data.
 */
const resultsTitle = /^(SUMMARY OUTPUT|ВЫВОД ИТОГОВ)$/i;

function countCells(sheet: Sheet): { sheet: Sheet; filled: number; figures: number } {
  let [filled, figures] = [0, 0];
  sheet.rows.forEach((row) => {
    row.forEach((text) => {
      if (text) filled++;
      if (isFigure(text)) figures++;
    });
  });
  return { sheet, filled, figures: resultsTitle.test(sheet.rows[0]?.[0] ?? "") ? 0 : figures };
}

/**
 * Returns the first visible sheet that is mostly numbers, or that has at least half as many numbers
 * as any other sheet. `passedOver` names the non-empty visible sheets before it.
 */
export function sheetWithTable(sheets: Sheet[]): {
  sheet: Sheet | undefined;
  passedOver: string[];
} {
  const visible = sheets.filter(({ hidden }) => !hidden);
  if (visible.length === 1) return { sheet: visible[0], passedOver: [] };
  const candidates = visible.map(countCells).filter(({ filled }) => filled > 0);
  const most = candidates.reduce((found, { figures }) => Math.max(found, figures), 0);
  const chosen = candidates.findIndex(
    ({ filled, figures }) =>
      (figures >= fewestFigures && 2 * figures > filled) || 2 * figures >= most,
  );
  return {
    sheet: candidates[chosen]?.sheet ?? visible[0],
    passedOver: candidates.slice(0, chosen).map(({ sheet }) => sheet.name),
  };
}
