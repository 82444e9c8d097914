// A workbook stores percentages, dates and times as bare numbers. Only a format tells them apart.
import type { CellObject } from "@e965/xlsx";
import { millisecondsADay } from "../numbers/dates.js";
import { dateText, numberText } from "./cells.js";

const serialOf1970 = { from1900: 25_569, from1904: 24_107 };
export type Epoch = keyof typeof serialOf1970;

/** What a format shows without acting on the number: quoted, escaped, padding, colour or locale. */
const literals = /"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|General|AM\/PM|E[-+]/gi;

/** SheetJS shows the built-in East Asian dates, but does not give their format. */
export const needsShownText = ({ t, z }: CellObject): boolean => t === "n" && z === undefined;

function meaningOf({ z, w = "" }: CellObject): "number" | "percentage" | "date" {
  if (z === "General") return "number";
  if (z === undefined) return /^\d+\/\d+\/\d+$/.test(w) ? "date" : "number";
  const format = String(z).replace(literals, "");
  if (format.includes("%")) return "percentage";
  // Beside hours or seconds, mm may be minutes, and d a duration's days.
  const dateParts = /[hs]|\[m/i.test(format) ? /y|mmm|m\W*d|d\W*m/i : /[ymd]/i;
  return dateParts.test(format) ? "date" : "number";
}

function serialText(serial: number, epoch: Epoch): string {
  // Excel counts a 29 February 1900 that never was.
  const beforeLeapDay = epoch === "from1900" && serial > 0 && serial < 60;
  const days = serial - serialOf1970[epoch] + (beforeLeapDay ? 1 : 0);
  // A serial date is a double, a little off the second that was typed.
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
    // So that a sheet gives the same result as its CSV.
    case "percentage":
      return `${numberText(Number((value * 100).toPrecision(15)))}%`;
    case "date":
      return serialText(value, epoch);
  }
}
