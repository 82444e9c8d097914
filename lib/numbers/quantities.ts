// Helpers for the ids of the core's quantities, and the rule for rounding each kind of quantity.
import type {
  Coefficient,
  Kind,
  Quantity,
  QuantityId,
  Report,
  Summary,
} from "../../wasm/workspace.js";
import { kinds } from "../../wasm/workspace.js";
import {
  asPartOf,
  asTyped,
  digitsBeside,
  type Numeral,
  probability,
  proportion,
  significant,
} from "./numerals.js";

/**
 * The parts of a report that are needed to name and round quantities. An exercise without data has
 * no full report, but can supply these.
 */
export interface Basics
  extends Pick<Report, "responseName" | "intercept" | "level" | "weights" | "robust"> {
  coefficients: (Pick<Coefficient, "name"> & Sizes["coefficients"][number])[];
  meanings: { spansConstant: boolean; logged?: string | null };
  summary: Pick<Summary, "ssTotal" | "n">;
}

/** The parts of a report that decide how many digits its quantities are shown with. */
export interface Sizes extends Pick<Basics, "intercept" | "summary"> {
  coefficients: (Pick<Coefficient, "stdError"> & { isDate?: boolean })[];
}

export type At = Partial<Omit<QuantityId, "kind">>;

export function idOf(kind: Kind, { row = 0, term = 0, other = 0 }: At = {}): QuantityId {
  return { kind, row, term, other };
}

export function keyOf({ kind, row, term, other }: QuantityId): string {
  return [kind, row, term, other].join(" ");
}

export function idFromKey(key: string): QuantityId {
  const [kind, row, term, other] = key.split(" ");
  return { kind: kind as Kind, row: Number(row), term: Number(term), other: Number(other) };
}

/**
 * Converts an index in `coefficients` to the coefficient's subscript, which is also its design
 * column. Without an intercept, the first coefficient is b₁.
 */
export function termAt(report: Sizes, index: number): number {
  return report.intercept ? index : index + 1;
}

export function coefficientOf<Of extends Sizes>(
  report: Of,
  term: number,
): Of["coefficients"][number] | undefined {
  return report.coefficients[term - termAt(report, 0)];
}

const beside = (value: number, spread: number | null, digits: number): Numeral =>
  significant(value, digitsBeside(value, spread, digits));

export function roundQuantity(
  { id: { kind, term }, log10 }: Pick<Quantity, "id" | "log10">,
  value: number,
  digits: number,
  report: Sizes,
): Numeral {
  const { ssTotal, n } = report.summary;

  switch (kinds[kind].rounded) {
    case "significant":
      return significant(value, digits);
    case "asTyped":
      return asTyped(value, digits);
    case "likeTotal":
      return asPartOf(value, ssTotal ?? value, digits);
    case "proportion":
      return proportion(value, digits);
    case "probability":
      return probability(value, log10, digits);
    // Enough digits are shown to resolve the standard error, so that the two ends of a narrow
    // interval do not round to the same number.
    case "besideError":
      return beside(value, coefficientOf(report, term)?.stdError ?? null, digits);
    // Enough digits are shown to resolve the response's variation, so that fitted values such as
    // years do not all round to the same number.
    case "besideSpread":
      return beside(value, Math.sqrt((ssTotal ?? 0) / n) / 10, digits);
  }
}
