// Two columns as two boxes, with a value on each line.
import type { TableInfo } from "../../../wasm/workspace.js";

export const mostListed = 1000;

export const suitsLists = (table: TableInfo | undefined): table is TableInfo =>
  table?.columns.length === 2 &&
  table.rows <= mostListed &&
  table.columns.every(({ kind }) => kind === "number" || kind === "empty");

/** One list is typed before the other, which is no mistake. */
export const hasEmptyList = (table: TableInfo | undefined): boolean =>
  suitsLists(table) && table.columns.some(({ kind }) => kind === "empty");

// Three numbers with commas between them, or two that have decimal points.
const commaSeparated = /\d,[-−]?[\d.]+,[-−.\d]|\.\d+,[-−]?\d*\.|\d,[-−]/;

/** Whether some comma in the text must separate two values, and cannot be a decimal mark. */
export const hasSeparatingComma = (typed: string): boolean => commaSeparated.test(typed);

/** Whatever separates values becomes one line break. A space after a break adds no blank line. */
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
