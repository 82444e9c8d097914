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

/** Whatever separates values becomes a line break. A lone comma may be a decimal mark, and stays. */
export const oneOnEachLine = (typed: string): string =>
  typed.replace(/,?[ \t;]+/g, "\n").replace(/^.*,.*,.*$/gm, (line) => line.replaceAll(",", "\n"));

export function tableText(names: string[], lists: string[]): string {
  const columns = lists.map((list) => list.trimEnd().split("\n"));
  const length = Math.max(...columns.map((cells) => cells.length));
  const rows = Array.from({ length }, (_, row) => columns.map((cells) => cells[row] ?? ""));
  return [names, ...rows].map((cells) => `${cells.join("\t")}\n`).join("");
}
