// Writes an answer and its tolerance as decimal strings for Moodle and Canvas question banks.
import type { Question } from "./questions.js";

/**
 * The range value ± margin, which runs from `low` to `high`. Each field is an exact decimal with no
 * exponent.
 */
export interface WrittenRange {
  value: string;
  margin: string;
  low: string;
  high: string;
}

function decimal(units: bigint, places: number): string {
  const digits = String(units < 0 ? -units : units).padStart(places + 1, "0");
  const whole = digits.slice(0, digits.length - places);
  const fraction = digits.slice(whole.length).replace(/0+$/, "");
  return `${units < 0 ? "-" : ""}${whole}${fraction && `.${fraction}`}`;
}

/**
 * Writes value ± margin, rounded to `beyond` decimal places past the margin's first significant
 * digit. For example, a margin of 0.03 with `beyond` = 2 gives four decimals.
 */
export function writtenRange(value: number, margin: number, beyond: number): WrittenRange {
  const places = margin === 0 ? 0 : Math.max(0, beyond - Math.floor(Math.log10(margin)));
  const units = (number: number): bigint => BigInt(Math.round(number * 10 ** places));
  const [middle, half] = [units(value), units(margin)];
  return {
    value: decimal(middle, places),
    margin: decimal(half, places),
    low: decimal(middle - half, places),
    high: decimal(middle + half, places),
  };
}

export const writtenKey = (value: number, margin: number): WrittenRange =>
  writtenRange(value, margin, 4);

/**
 * Returns the correct answer as a percentage, for a quantity such as R² that students often give
 * that way. Moodle and Canvas read 65.3% as 65.3, so a quiz must accept both 0.653 and 65.3.
 */
export function writtenPercentage({
  answer,
  tolerance,
  slips,
}: Question): WrittenRange | undefined {
  const mayBePercent = slips.some(({ code }) => code === "percent");
  return mayBePercent ? writtenKey(100 * answer, 100 * tolerance.size) : undefined;
}
