import type { Reason, Summary } from "../../wasm/workspace.js";
import { asPartOf, type Numeral, probability, proportion, significant } from "./numerals.js";
import type { Style, Sum } from "./style.js";

export interface Cell {
  text: string;
  /** A second line in a heading: the word for a symbol. */
  gloss?: string;
  /** Set when the cell is a number. */
  numeral?: Numeral;
  /** Why the cell is a dash. */
  reason?: string;
  sum?: Sum;
}

/** A table ready for any medium. The first cell of each row is its heading. */
export interface Sheet {
  title: string;
  head: Cell[];
  body: Cell[][];
  foot?: Cell[];
  notes: string[];
}

export const blank: Cell = { text: "" };

export function numberCell(numeral: Numeral, style: Style): Cell {
  return { text: style.text(numeral), numeral };
}

export function countCell(count: number, style: Style): Cell {
  return numberCell({ mantissa: String(count) }, style);
}

/** A record from the core, in which a null figure comes with its reason. */
type Figures<Key extends string> = Record<Key, number | null> & {
  reasons: Partial<Record<Key, Reason>>;
};

export function figureCell<Key extends string>(
  record: Figures<NoInfer<Key>>,
  key: Key,
  style: Style,
  round: (value: number, digits: number) => Numeral = significant,
): Cell {
  const value: number | null = record[key];
  if (value !== null) return numberCell(round(value, style.digits), style);
  const reason = style.words.reasons[record.reasons[key] ?? "outOfRange"];
  return { text: "—", reason: style.words.undefinedBecause(reason) };
}

export function pCell(record: Figures<"p"> & { log10P: number | null }, style: Style): Cell {
  return figureCell(record, "p", style, (p, digits) => probability(p, record.log10P, digits));
}

export const sumFields = { total: "ssTotal", model: "ssModel", residual: "ssResidual" } as const;

/** The three sums share the total's decimals, so that they can be seen to add up. */
export function sumCell(summary: Summary, sum: Sum, style: Style): Cell {
  const round = (value: number, digits: number): Numeral =>
    asPartOf(value, summary.ssTotal ?? value, digits);
  return { ...figureCell(summary, sumFields[sum], style, round), sum };
}

export function rSquaredCell(summary: Summary, style: Style): Cell {
  return figureCell(summary, "rSquared", style, proportion);
}

/** Adds a note for each reason that a dash in the sheet has. */
export function withReasons(sheet: Sheet): Sheet {
  const reasons = new Set(sheet.body.flat().flatMap((cell) => cell.reason ?? []));
  return { ...sheet, notes: [...[...reasons].map((reason) => `— ${reason}`), ...sheet.notes] };
}

/** For each cell, the filler that puts its decimal mark under those of the rest of its column. */
export function decimalPadding(rows: Cell[][]): string[][] {
  const tailOf = (cell: Cell): string | undefined =>
    cell.numeral && cell.numeral.exponent === undefined
      ? (/\.\d*$/.exec(cell.numeral.mantissa)?.[0] ?? "")
      : undefined;
  const longest: number[] = [];
  for (const row of rows) {
    for (const [i, cell] of row.entries()) {
      longest[i] = Math.max(longest[i] ?? 0, tailOf(cell)?.length ?? 0);
    }
  }
  return rows.map((row) =>
    row.map((cell, i) => {
      const tail = tailOf(cell);
      return tail === undefined
        ? ""
        : ".".padEnd(longest[i] ?? 0, "0").slice(tail.length, longest[i]);
    }),
  );
}
