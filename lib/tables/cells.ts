import {
  type AuxiliaryModel,
  type FitRequest,
  type Kind,
  kinds,
  type QuantityId,
  type Reason,
  type Report,
  type Sum,
} from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { dateOf } from "../numbers/dates.js";
import { asPartOf, type Numeral, numeralValue, smallestFixed } from "../numbers/numerals.js";
import { type At, idOf, roundQuantity, type Sizes } from "../numbers/quantities.js";

export interface Cell {
  text: string;
  /** A second line in a heading: the word for a symbol. */
  gloss?: string;
  /** Set when the cell is a number. */
  numeral?: Numeral;
  /** What a table on the page shows instead: a bound for a tiny p. */
  brief?: string;
  /** Why the cell is a dash. */
  reason?: string;
  sum?: Sum;
  /** The quantity whose step explains the cell. */
  quantity?: QuantityId;
  /** The model that the quantity is of, if it is not the one that was fitted. */
  auxiliary?: AuxiliaryChoice;
  /** What such a quantity is checked by. */
  name?: string;
}

export interface AuxiliaryChoice {
  formula: string;
  isDescribed?: true;
}

export const auxiliaryModelOf = (
  { formula, isDescribed }: AuxiliaryChoice,
  request: FitRequest,
): AuxiliaryModel => ({
  formula,
  described: isDescribed ? request : null,
});

/** A table ready for any medium. The first cell of each row is its heading. */
export interface Sheet {
  title: string;
  head: Cell[];
  body: Cell[][];
  foot?: Cell[];
  notes: string[];
}

export const blank: Cell = { text: "" };

export const headings = (...texts: string[]): Cell[] => texts.map((text) => ({ text }));

export function numberCell(numeral: Numeral, style: Style): Cell {
  return { text: style.text(numeral), numeral };
}

export function countCell(count: number, style: Style): Cell {
  return numberCell({ mantissa: String(count) }, style);
}

export function undefinedText(reason: Reason | undefined, { words }: Style): string {
  return words.undefinedBecause(words.reasons[reason ?? "outOfRange"]);
}

/** A record from the core, in which a null figure comes with its reason. */
type Figures<Key extends string> = Record<Key, number | null> & {
  reasons: Partial<Record<NoInfer<Key>, Reason>>;
  log10P?: number | null;
};

export const sumKinds = { total: "ssTotal", model: "ssModel", residual: "ssResidual" } as const;

/** Makes cells that round a quantity as its step does. */
export class FigureCells<Of extends Sizes = Sizes> {
  constructor(
    readonly report: Of,
    readonly style: Style,
  ) {}

  figure<Key extends string>(record: Figures<NoInfer<Key>>, key: Key, kind: Kind, at?: At): Cell {
    return this.value(record[key], idOf(kind, at), record.reasons[key], record.log10P);
  }

  value(
    value: number | null | undefined,
    id: QuantityId,
    reason?: Reason,
    log10: number | null = null,
  ): Cell {
    const { report, style } = this;
    if (typeof value !== "number" || !Number.isFinite(value)) {
      return { text: "—", reason: undefinedText(reason, style), quantity: id };
    }
    const date = dateOf(id, value, report);
    if (date) return { text: date, quantity: id };
    const numeral = roundQuantity({ id, log10 }, value, style.digits, report);
    const cell = { text: style.text(numeral), numeral, quantity: id };
    const isTiny = value < smallestFixed && kinds[id.kind].rounded === "probability";
    return isTiny ? { ...cell, brief: `<\u00a0${style.number(smallestFixed)}` } : cell;
  }
}

type AuxiliaryCell = <Key extends string>(
  record: Figures<NoInfer<Key>>,
  key: Key,
  id: QuantityId,
  name: string,
) => Cell;

/** For the figures of another model, which open that model's steps. */
export function auxiliaryCells(
  auxiliary: AuxiliaryChoice,
  style: Style,
  summary: Sizes["summary"] = { ssTotal: null, n: 1 },
): AuxiliaryCell {
  const cells = new FigureCells({ intercept: true, coefficients: [], summary }, style);
  return (record, key, id, name) => {
    const { quantity: _, ...cell } = cells.value(record[key], id, record.reasons[key]);
    if (record.reasons[key] === "absent") return blank;
    // Where there is no value, that model may not be one that can be fitted.
    return cell.reason ? cell : { ...cell, quantity: id, auxiliary, name };
  };
}

/** The cells of one report. */
export class Cells extends FigureCells<Report> {
  summary(key: Kind & keyof Report["summary"]): Cell {
    const { summary } = this.report;
    const reasons: Partial<Record<string, Reason>> = summary.reasons;
    return this.value(summary[key], idOf(key === "p" ? "pOfF" : key), reasons[key], summary.log10P);
  }

  /** Whether rounding leaves the printed parts a last digit away from the printed total. */
  sumsLookOff(): boolean {
    const [total = 0, model = 0, residual = 0] = (["total", "model", "residual"] as const).map(
      (sum) => numeralValue(this.sum(sum).numeral ?? { mantissa: "0" }),
    );
    return Math.abs(total - model - residual) > 4 * Number.EPSILON * total;
  }

  /** Some other line's sum of squares, to the decimals of the total. */
  partText(value: number): string {
    const { report, style } = this;
    return style.text(asPartOf(value, report.summary.ssTotal ?? value, style.digits));
  }

  sum(sum: Sum): Cell {
    return { ...this.summary(sumKinds[sum]), sum };
  }
}

/** Splits a sheet in two: the rows that `isFolded` rejects, and the rows that it accepts. */
export function splitRows(sheet: Sheet, isFolded: (row: Cell[]) => boolean): [Sheet, Sheet] {
  const reasons = reasonNotes(sheet);
  const part = (body: Cell[][], notes: string[]): Sheet => withReasons({ ...sheet, body, notes });
  return [
    part(
      sheet.body.filter((row) => !isFolded(row)),
      sheet.notes.filter((note) => !reasons.has(note)),
    ),
    part(sheet.body.filter(isFolded), []),
  ];
}

export function reasonNotes({ body }: Sheet): Set<string> {
  const notes = new Set<string>();
  for (const row of body) for (const { reason } of row) if (reason) notes.add(`— ${reason}`);
  return notes;
}

/** Adds a note for each reason that a dash in the sheet has. */
export function withReasons(sheet: Sheet): Sheet {
  return { ...sheet, notes: [...reasonNotes(sheet), ...sheet.notes] };
}

/** How many characters a number has from its decimal mark on. */
export function tailOf({ numeral }: Cell): number | undefined {
  if (!numeral || numeral.exponent !== undefined) return undefined;
  const point = numeral.mantissa.indexOf(".");
  return point < 0 ? 0 : numeral.mantissa.length - point;
}

/** For each cell, the filler that puts its decimal mark under those of the rest of its column. */
export function decimalPadding(rows: Cell[][]): string[][] {
  const longest: number[] = [];
  for (const row of rows) {
    for (const [i, cell] of row.entries())
      longest[i] = Math.max(longest[i] ?? 0, tailOf(cell) ?? 0);
  }
  return rows.map((row) =>
    row.map((cell, i) =>
      ".".padEnd(longest[i] ?? 0, "0").slice(tailOf(cell) ?? longest[i], longest[i]),
    ),
  );
}
