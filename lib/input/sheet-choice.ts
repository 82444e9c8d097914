// Which of a workbook's sheets to read when none is named.
import { isFigure, type Sheet } from "./sheet.js";

/** Three observations of two variables. */
const fewestFigures = 6;

/** Excel puts its regression's results on a new sheet, in front of the data. */
const resultsTitle = /^(SUMMARY OUTPUT|ВЫВОД ИТОГОВ)$/i;

function census(sheet: Sheet): { sheet: Sheet; filled: number; figures: number } {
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
 * The first visible sheet that is mostly figures, or has at least half as many as any other.
 * `passedOver` names the visible sheets before it that hold anything.
 */
export function sheetWithTable(sheets: Sheet[]): {
  sheet: Sheet | undefined;
  passedOver: string[];
} {
  const visible = sheets.filter(({ hidden }) => !hidden);
  if (visible.length === 1) return { sheet: visible[0], passedOver: [] };
  const candidates = visible.map(census).filter(({ filled }) => filled > 0);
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
