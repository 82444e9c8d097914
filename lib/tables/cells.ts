// The cells and sheets from which every table is made, and the rounding of a figure into a cell.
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
  /** A second line of text under the first, such as the word "residual" under "y − ŷ". */
  gloss?: string;
  /** The rounded number, if the cell holds one. */
  numeral?: Numeral;
  /**
   * A shorter text that the page shows in place of `text`, such as "< 0.0001" for a tiny p-value.
   */
  brief?: string;
  /** The reason why the value is undefined, if the cell shows a dash. */
  reason?: string;
  sum?: Sum;
  /** The quantity whose worked step opens when the cell is chosen. */
  quantity?: QuantityId;
  /**
   * The model to which `quantity` belongs, if that is not the user's fitted model. For example, a
   * column's mean belongs to the model `x ~ 1`.
   */
  auxiliary?: AuxiliaryChoice;
  /**
   * The name by which `--check` finds this cell, such as `mean[hours]`. It is set for a number that
   * does not come from the user's fitted model.
   */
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

/** A table that can be printed in any format. The first cell of each row is the row's heading. */
export interface Sheet {
  title: string;
  head: Cell[];
  body: Cell[][];
  foot?: Cell[];
  notes: string[];
}

/** Joins sentences in the reader's language, and skips any entry that is empty, false or missing. */
export const paragraph = (sentences: unknown[], { words }: Style): string =>
  sentences.filter(Boolean).join(words.betweenSentences);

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

/** A record of figures from the core, in which `reasons` says why each null figure is undefined. */
type Figures<Key extends string> = Record<Key, number | null> & {
  reasons: Partial<Record<NoInfer<Key>, Reason>>;
  log10P?: number | null;
};

export const sumKinds = { total: "ssTotal", model: "ssModel", residual: "ssResidual" } as const;

/** Makes table cells, rounding each quantity exactly as its worked step rounds it. */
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

/**
 * Returns a function that makes cells for the figures of an auxiliary model, such as `x ~ 1` for a
 * column's mean. Choosing such a cell opens that model's steps.
 */
export function auxiliaryCells(
  auxiliary: AuxiliaryChoice,
  style: Style,
  summary: Sizes["summary"] = { ssTotal: null, n: 1 },
): AuxiliaryCell {
  const cells = new FigureCells({ intercept: true, coefficients: [], summary }, style);
  return (record, key, id, name) => {
    const { quantity: _, ...cell } = cells.value(record[key], id, record.reasons[key]);
    if (record.reasons[key] === "absent") return blank;
    // An undefined value is not linked to a worked step, because the separate model that would
    // explain it, such as `x ~ 1` for a column's mean, may be impossible to fit.
    return cell.reason ? cell : { ...cell, quantity: id, auxiliary, name };
  };
}

/** Makes the cells for the figures of one fitted model. */
export class Cells extends FigureCells<Report> {
  summary(key: Kind & keyof Report["summary"]): Cell {
    const { summary } = this.report;
    const reasons: Partial<Record<string, Reason>> = summary.reasons;
    return this.value(summary[key], idOf(key === "p" ? "pOfF" : key), reasons[key], summary.log10P);
  }

  /**
   * Returns whether the rounded model and residual sums of squares fail to add up to the rounded
   * total.
   */
  sumsLookOff(): boolean {
    const [total = 0, model = 0, residual = 0] = (["total", "model", "residual"] as const).map(
      (sum) => numeralValue(this.sum(sum).numeral ?? { mantissa: "0" }),
    );
    return Math.abs(total - model - residual) > 4 * Number.EPSILON * total;
  }

  /**
   * Formats a sum of squares of another line, such as one that the user drew, with as many decimals
   * as the total sum of squares has.
   */
  partText(value: number): string {
    const { report, style } = this;
    return style.text(asPartOf(value, report.summary.ssTotal ?? value, style.digits));
  }

  sum(sum: Sum): Cell {
    return { ...this.summary(sumKinds[sum]), sum };
  }
}

/**
 * Splits a sheet into two. The second gets the rows for which `isFolded` is true, and the first
 * gets the other rows and the sheet's notes.
 */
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

/** Adds a note under the sheet for each distinct reason why one of its cells is undefined. */
export function withReasons(sheet: Sheet): Sheet {
  return { ...sheet, notes: [...reasonNotes(sheet), ...sheet.notes] };
}

/**
 * Returns the number of characters from a number's decimal mark to its end: 3 for 12.25, and 0 for
 * 12. It returns undefined for text and for scientific notation.
 */
export function tailOf({ numeral }: Cell): number | undefined {
  if (!numeral || numeral.exponent !== undefined) return undefined;
  const point = numeral.mantissa.indexOf(".");
  return point < 0 ? 0 : numeral.mantissa.length - point;
}

/**
 * Returns, for each cell, the invisible text to append so that the decimal marks in its column line
 * up. For example, 12 gets ".00" in a column with 1.25.
 */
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
