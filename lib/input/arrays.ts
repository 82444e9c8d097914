// Converts data in JavaScript arrays or records to tab-separated text, which the core reads.
import { Refusal } from "../../wasm/workspace.js";
import { dateText, numberText, tabSeparated } from "./cells.js";

/** One cell of the data. `null`, `undefined` and `NaN` are missing values. */
export type Value = number | bigint | string | boolean | Date | null | undefined;
type Values = ArrayLike<Value> & object;
export type Arrays = Readonly<Record<string, Values>> | readonly Readonly<Record<string, Value>>[];

/**
 * The reading options for text made by `arraysText`. Its layout is known, so these turn off the
 * core's detection of headers, totals and notes.
 */
export const arraysReading = {
  delimiter: "tab",
  headerRow: 1,
  header: true,
  transposed: false,
  totals: false,
  notes: false,
  blocks: false,
} as const;

// Tests for a record by its string tag. Unlike a prototype check, this accepts class instances and
// objects from another frame.
const isRecord = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === "[object Object]";

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

function columnsOf(data: unknown): [string, ArrayLike<unknown>][] {
  if (Array.isArray(data) && Array.from(data).every(isRecord)) {
    const names = new Set<string>();
    for (const record of data) for (const name of Object.keys(record)) names.add(name);
    return [...names].map((name) => [
      name,
      data.map((record) => (Object.hasOwn(record, name) ? record[name] : null)),
    ]);
  }
  if (isRecord(data) && Object.values(data).every(isList))
    return Object.entries(data as Record<string, ArrayLike<unknown>>);
  throw new TypeError(
    "data must be a table's text, a file's bytes as a Uint8Array, an object of columns or an array of records",
  );
}

function valueText(value: unknown, name: string, index: number): string {
  // A missing value is written as NA and not left empty. The core would skip a row of empty cells,
  // which would change the numbers of later rows.
  const missing = "NA";
  if (value === null || value === undefined) return missing;
  if (typeof value === "number") return Number.isNaN(value) ? missing : numberText(value);
  if (typeof value === "bigint") return String(value);
  if (typeof value === "string") return value.trim() || missing;
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? missing : dateText(value);
  throw new TypeError(
    `data has a value of ${name}, at index ${index}, that is not a number, string, boolean, Date or null`,
  );
}

export function arraysText(data: Arrays): string {
  const columns = columnsOf(data);
  const [other = "", { length: otherLength } = []] = columns[0] ?? [];
  for (const [name, { length }] of columns) {
    if (length !== otherLength)
      throw new Refusal({ code: "unequalLists", name, length, other, otherLength });
  }
  if (otherLength === 0) throw new Refusal({ code: "noData" });
  const rows = Array.from({ length: otherLength }, (_, index) =>
    columns.map(([name, values]) => valueText(values[index], name, index)),
  );
  return tabSeparated([columns.map(([name]) => name), ...rows]);
}
