// The core counts dates in days from 1970-01-01. A reader gets them as dates again.
import type { Kind, QuantityId } from "../../wasm/workspace.js";
import { coefficientOf, type Sizes } from "./quantities.js";

export const millisecondsADay = 86_400_000;

/** The date, with its time to the minute unless that is midnight. Years past 9999 give nothing. */
export function dayText(days: number): string | undefined {
  const moment = new Date(Math.round(days * 1440) * 60_000);
  return /^\d{4}-\d\d-\d\d( (?!00:00)\d\d:\d\d)?/.exec(
    moment.toJSON()?.replace("T", " ") ?? "",
  )?.[0];
}

const ofTerm: Kind[] = ["x", "meanX", "newX"];
const ofOnlyTerm: Kind[] = ["crossing", "crossingLower", "crossingUpper"];

/** The value as a date, if the quantity is a place on the axis of a predictor that holds dates. */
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
