// The types for a workbook's sheet, in which each cell is already the text that the core will read.

interface Place {
  r: number;
  c: number;
}

/** A range of merged cells, from `s` (start) to `e` (end) inclusive. Indexes count from 0. */
export interface Merge {
  s: Place;
  e: Place;
}

/** A sheet's cells, row by row. The arrays are sparse: an empty row or cell may be a hole. */
export type Rows = string[][];

export interface Sheet {
  name: string;
  hidden: boolean;
  rows: Rows;
  merges: Merge[];
}

/** Returns whether a cell's text looks like a number or a date. */
export const isFigure = (text: string): boolean => /^[-+]?\d[\d\s.,:%eT+-]*$/.test(text);
