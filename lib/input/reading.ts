// Describes to the user how their table was read.
import type { TableInfo } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import type { FileFacts } from "./content.js";

/**
 * Returns a one-line summary of how the table was read, such as its size, delimiter and decimal
 * mark. `isText` is false for data from arrays, which has no delimiter to mention.
 */
export function readingLine(
  table: TableInfo,
  file: FileFacts,
  { words }: Style,
  isText = true,
): string {
  const { reading, rows, columns } = table;
  const { line, delimiters, forms, decimalMarks, dateOrders } = words.reading;
  const shape = reading.form === "delimited" ? delimiters[reading.delimiter] : forms[reading.form];
  // A decimal point is mentioned only if the user's language normally has a decimal comma.
  const mark =
    reading.decimalMark === "comma" || words.decimalMark === "," ? reading.decimalMark : null;
  const units = columns.flatMap(({ name, unit }) =>
    /^(%?|.*:.*)$/.test(unit) ? [] : `${name} (${unit})`,
  );
  return line.join(
    [
      line.size(rows, columns.length),
      file.sheet === undefined ? isText && shape : line.sheet(file.sheet),
      file.encoding?.toUpperCase(),
      reading.transposed && line.transposed,
      reading.headerRows === 0 && line.noHeader,
      reading.headerRows > 1 && line.headerRows(reading.headerRows),
      reading.rowNames && line.rowNames,
      mark && decimalMarks[mark],
      reading.dateOrder && dateOrders[reading.dateOrder],
      columns.some(({ kind }) => kind === "date") && line.datesAsDays,
      columns.some(({ unit }) => unit.includes(":s") || unit === "h:mm") && line.timesAsDays,
      columns.some(({ unit }) => unit === "yyyy:q") && line.quartersAsYears,
      units.length > 0 && line.units(units),
      reading.skippedAbove > 0 && line.skippedAbove(reading.skippedAbove),
      reading.skippedNotes > 0 && line.skippedNotes(reading.skippedNotes),
      reading.totalsRows > 0 && line.totals(reading.totalsRows),
      reading.renamed.length > 0 && line.renamed(reading.renamed),
    ].filter((part): part is string => Boolean(part)),
  );
}
