// Formats a table as plain text for a fixed-width font.
import { widthOf } from "../numbers/padding.js";
import { clipped } from "../phrasing/phrasing.js";
import { type Cell, reasonNotes, type Sheet, tailOf } from "../tables/cells.js";

const runs: string[] = [];

function spaces(count: number): string {
  runs[count] ??= " ".repeat(Math.max(0, count));
  return runs[count];
}

const textOf = ({ text, gloss }: Cell, column: number): string =>
  column === 0 && gloss ? `${text}, ${gloss}` : text;

const widthIn = (cell: Cell, column: number): number =>
  cell.numeral && !cell.gloss ? cell.text.length : widthOf(textOf(cell, column));

/**
 * Lays out table rows in columns, with numbers aligned on their decimal separators. Each column
 * widens to fit every row passed to `measure`.
 */
class Columns {
  readonly #columns: { whole: number; tail: number; other: number; isLeft: boolean }[];

  constructor(head: Cell[]) {
    this.#columns = head.map(({ text }, c) => ({
      whole: 0,
      tail: 0,
      other: 0,
      isLeft: c === 0 || !text,
    }));
  }

  measure(row: Cell[]): void {
    this.#columns.forEach((column, c) => {
      const cell = row[c];
      if (!cell) return;
      const tail = tailOf(cell);
      if (tail === undefined) column.other = Math.max(column.other, widthIn(cell, c));
      else column.whole = Math.max(column.whole, widthIn(cell, c) - tail);
      column.tail = Math.max(column.tail, tail ?? 0);
    });
  }

  line(row: Cell[]): string {
    let line = "";
    let owed = 0;
    this.#columns.forEach(({ whole, tail, other, isLeft }, c) => {
      const cell = row[c];
      if (!cell) return;
      const room = Math.max(whole + tail, other) - widthIn(cell, c);
      const after = isLeft ? room : tail - (tailOf(cell) ?? tail);
      owed += room - after;
      const text = textOf(cell, c);
      if (text) {
        line += spaces(owed) + text;
        owed = 0;
      }
      owed += after + 2;
    });
    return line;
  }
}

/**
 * Formats a long table that arrives in chunks of rows, and yields each chunk's text at once. The
 * title and the header come from the first chunk, and the footer and the notes from the last. A
 * column widens partway down if a later chunk needs more room.
 */
export function* sheetTexts(parts: Iterable<Sheet>): Generator<string> {
  let columns: Columns | undefined;
  let last: Sheet | undefined;
  const reasons = new Set<string>();
  for (const part of parts) {
    const lines: Cell[][] = [];
    if (last) {
      for (const note of reasonNotes(last)) reasons.add(note);
    } else {
      yield part.title;
      const glosses = part.head.map(({ text, gloss }) => ({
        text: clipped((text && gloss) ?? ""),
      }));
      lines.push(part.head.map(({ text }) => ({ text: clipped(text) })));
      if (glosses.some(({ text }) => text)) lines.push(glosses);
    }
    const rows = lines.concat(part.body);
    columns ??= new Columns(part.head);
    for (const row of [...rows, part.foot ?? []]) columns.measure(row);
    let text = "";
    for (const row of rows) text += `\n${columns.line(row)}`;
    yield text;
    last = part;
  }
  if (columns && last?.foot) yield `\n${columns.line(last.foot)}`;
  for (const note of new Set([...reasons, ...(last?.notes ?? [])])) yield `\n${note}`;
}

export const sheetText = (sheet: Sheet): string => [...sheetTexts([sheet])].join("");
