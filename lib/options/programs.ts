// The statistics programs whose regression printouts can be read and imitated, with their display
// names.
import type { Program, TableInfo } from "../../wasm/workspace.js";

export type Layout = Exclude<Program, "textbook">;

export const programNames: Record<Layout, string> = {
  r: "R",
  excel: "Excel",
  spss: "SPSS",
  minitab: "Minitab",
  stata: "Stata",
  sas: "SAS",
  statsmodels: "statsmodels",
  gretl: "gretl",
  eviews: "EViews",
  ti84: "TI-84",
};

export const nameOfProgram = (program: Program): string | undefined =>
  program === "textbook" ? undefined : programNames[program];

const longestPrintout = 100_000;

/**
 * Returns whether a text might be an exercise, such as a printout, and is therefore worth passing
 * to the core's recogniser. A clean numeric table or a very long text is not. `table` is the result
 * of parsing the text as a table, if that succeeded.
 */
export function mayBeExercise(length: number, table: TableInfo | undefined): boolean {
  const isPlain =
    table !== undefined &&
    table.rows > 2 &&
    table.notices.length === 0 &&
    table.columns.length > 1 &&
    table.columns.every(({ kind }) => kind !== "text") &&
    table.reading.skippedAbove + table.reading.skippedNotes === 0;
  return !isPlain && length > 0 && length <= longestPrintout;
}
