// Formats values as dates for display. The core stores a date as the number of days since
// 1970-01-01.
import type { Kind, QuantityId } from "../../wasm/workspace.js";
import { coefficientOf, type Sizes } from "./quantities.js";

export const millisecondsADay = 86_400_000;

/**
 * Formats a count of days as a date, adding the time to the minute unless it is midnight. Returns
 * undefined for a year past 9999.
 */
export function dayText(days: number): string | undefined {
  const moment = new Date(Math.round(days * 1440) * 60_000);
  return /^\d{4}-\d\d-\d\d( (?!00:00)\d\d:\d\d)?/.exec(
    moment.toJSON()?.replace("T", " ") ?? "",
  )?.[0];
}

const ofTerm: Kind[] = ["x", "meanX", "newX"];
const ofOnlyTerm: Kind[] = ["crossing", "crossingLower", "crossingUpper"];

/**
 * Returns the value as a date if the quantity is a value of a date predictor, such as its mean.
 * Returns undefined for any other quantity.
 */
export function dateOf(
  { kind, term }: QuantityId,
  value: number,
  report: Sizes,
): string | undefined {
  const coefficient = ofOnlyTerm.includes(kind)
    ? report.coefficients.at(-1)
    : ofTerm.includes(kind)
      ? coefficientOf(report, term)
      : undefined;
  return coefficient?.isDate ? dayText(value) : undefined;
}
