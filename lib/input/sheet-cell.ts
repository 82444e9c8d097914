// Converts one workbook cell to text. A workbook stores percentages, dates and times as plain
// numbers, so the cell's number format is needed to tell them apart.
import type { CellObject } from "@e965/xlsx";
import { millisecondsADay } from "../numbers/dates.js";
import { dateText, numberText } from "./cells.js";

const serialOf1970 = { from1900: 25_569, from1904: 24_107 };
export type Epoch = keyof typeof serialOf1970;

/**
 * Matches the parts of a number format that say nothing about the value's type: quoted or escaped
 * text, padding, colours, locales, "General", "AM/PM" and exponents.
 */
const literals = /"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|General|AM\/PM|E[-+]/gi;

/**
 * Returns whether a cell's displayed text is needed to tell if it is a date. SheetJS can display
 * the built-in East Asian date formats, but does not report their format strings.
 */
export const needsShownText = ({ t, z }: CellObject): boolean => t === "n" && z === undefined;

function meaningOf({ z, w = "" }: CellObject): "number" | "percentage" | "date" {
  if (z === "General") return "number";
  if (z === undefined) return /^\d+\/\d+\/\d+$/.test(w) ? "date" : "number";
  const format = String(z).replace(literals, "");
  if (format.includes("%")) return "percentage";
  // In a format with hours or seconds, "mm" may mean minutes and "d" the days of a duration, so
  // stronger evidence of a date is required.
  const dateParts = /[hs]|\[m/i.test(format) ? /y|mmm|m\W*d|d\W*m/i : /[ymd]/i;
  return dateParts.test(format) ? "date" : "number";
}

function serialText(serial: number, epoch: Epoch): string {
  // Excel counts 29 February 1900, a day that did not exist, so earlier serial dates are off by
  // one.
  const beforeLeapDay = epoch === "from1900" && serial > 0 && serial < 60;
  const days = serial - serialOf1970[epoch] + (beforeLeapDay ? 1 : 0);
  // A serial date is a double and so is slightly inexact. Rounding to 10 ms restores the typed
  // time.
  const moment = new Date(Math.round((days * millisecondsADay) / 10) * 10);
  const isTimeAlone = epoch === "from1900" && serial >= 0 && serial < 1;
  return isTimeAlone || Number.isNaN(moment.getTime()) ? numberText(serial) : dateText(moment);
}

export function cellText(cell: CellObject, epoch: Epoch): string {
  const { t: type, v: value } = cell;
  if (type === "e") return "NA";
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (typeof value !== "number") return String(value ?? "").trim();
  switch (meaningOf(cell)) {
    case "number":
      return numberText(value);
    // A percentage is written with its % sign, so that a sheet gives the same result as its CSV.
    case "percentage":
      return `${numberText(Number((value * 100).toPrecision(15)))}%`;
    case "date":
      return serialText(value, epoch);
  }
}
