import type { Question } from "./questions.js";

/** A value and a margin as exact decimals, with a point and no exponent. */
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

/** The value gets `beyond` more places than the first digit of its margin. */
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
 * The key as a percentage, for a figure such as R² that students often write so. A course reads
 * 65.3% as 65.3, so it cannot tell whether the sign was typed, and must accept both.
 */
export function writtenPercentage({
  answer,
  tolerance,
  slips,
}: Question): WrittenRange | undefined {
  const mayBePercent = slips.some(({ code }) => code === "percent");
  return mayBePercent ? writtenKey(100 * answer, 100 * tolerance.size) : undefined;
}
