// Converts between a table of two columns and two text boxes that have one value on each line.
import type { TableInfo } from "../../../wasm/workspace.js";

export const mostListed = 1000;

export const suitsLists = (table: TableInfo | undefined): table is TableInfo =>
  table?.columns.length === 2 &&
  table.rows <= mostListed &&
  table.columns.every(({ kind }) => kind === "number" || kind === "empty");

/**
 * Returns whether one of the two lists is still empty. That is not an error, because users type one
 * list before the other.
 */
export const hasEmptyList = (table: TableInfo | undefined): boolean =>
  suitsLists(table) && table.columns.some(({ kind }) => kind === "empty");

// Matches commas that cannot be decimal marks, as in `1,2,3`, `1.5,2.5` and `1,-2`.
const commaSeparated = /\d,[-−]?[\d.]+,[-−.\d]|\.\d+,[-−]?\d*\.|\d,[-−]/;

/** Whether some comma in the text must separate two values, and cannot be a decimal mark. */
export const hasSeparatingComma = (typed: string): boolean => commaSeparated.test(typed);

/**
 * Replaces each separator between values by one line break. A space straight after a line break
 * adds no blank line.
 */
export const oneOnEachLine = (typed: string, commasSeparate: boolean): string =>
  typed.replace(commasSeparate ? /\n?[ \t;]+|,[ \t]*/g : /\n?,?[ \t;]+/g, (_, at) =>
    at === 0 ? "" : "\n",
  );

export function tableText(names: string[], lists: string[]): string {
  const columns = lists.map((list) => list.trimEnd().split("\n"));
  const length = Math.max(...columns.map((cells) => cells.length));
  const rows = Array.from({ length }, (_, row) => columns.map((cells) => cells[row] ?? ""));
  return [names, ...rows].map((cells) => `${cells.join("\t")}\n`).join("");
}
