// Identifies a file's format from its first bytes or, for a container such as a zip file, from the
// names of its entries.
import type { UnreadFormat } from "../issue.js";

export type Container = "zip" | "compound" | "records";
export type Format = { container: Container } | { encoding: string } | UnreadFormat;

const data = (name: string, command?: string): UnreadFormat => ({
  kind: "data",
  name,
  ...(command && { command }),
});
const document = (name: string): UnreadFormat => ({ kind: "document", name });

/**
 * The magic numbers of known formats. The patterns match percent-encoded bytes, so 0x1F is written
 * %1F. The first match wins.
 */
const signatures: [RegExp, Format][] = [
  [/^PK%03%04.*opendocument\.spreadsheet/, data("OpenDocument (.ods)")],
  [/^PK%03%04/, { container: "zip" }],
  [/^%D0%CF%11%E0/, { container: "compound" }],
  // This is the format of Excel 2 to 4, which statistics programs went on writing for decades.
  [/^%09%0[024]%0[46]%00/, { container: "records" }],
  [/^%EF%BB%BF/, { encoding: "utf-8" }],
  [/^%FF%FE/, { encoding: "utf-16le" }],
  [/^%FE%FF/, { encoding: "utf-16be" }],
  [/^(<stata_dta>|[f-s]%0[12]%01)/, data("Stata (.dta)", "export delimited")],
  [/^\$FL[23]@/, data("SPSS (.sav)", "SAVE TRANSLATE /TYPE=CSV")],
  [/^(RD[ABX][23]%0A|[BX]%0A(%0[023]){4})/, data("R (.RData, .rds)", "write.csv()")],
  [/^((%00){12}%C2%EA%81|HEADER RECORD\*{7})/, data("SAS (.sas7bdat, .xpt)", "PROC EXPORT")],
  [/^(New MicroTSP Workfile|EViews File)/, data("EViews (.wf1)")],
  [/^MATLAB \d\.\d MAT-file/, data("MATLAB (.mat)", "writetable()")],
  [/^PAR1%15/, data("Parquet")],
  [/^SQLite format 3%00/, data("SQLite")],
  [/^%25PDF-/, document("PDF")],
  [/^\{\\rtf/, document("RTF")],
  [/^<(!doctype html|html)/i, document("HTML")],
  [/^<\?xml /, document("XML")],
  [
    /^(%89PNG|%FF%D8%FF|GIF8[79]a|II\*%00|MM%00\*|RIFF.+%00WEBP|(%00){3}.+ftyp(hei|avif))/,
    { kind: "image" },
  ],
  [/^(%1F%8B|BZh\d1AY|%FD7zXZ|\(%B5\/%FD)/, { kind: "compressed" }],
  [/^(Rar!%1A|7z%BC%AF)/, { kind: "archive" }],
];

const partNames: [RegExp, UnreadFormat][] = [
  [/^(word\/|WordDocument$)/, document("Word")],
  [/^(ppt\/|PowerPoint Document$)/, document("PowerPoint")],
  [/^content\.xml$/, document("OpenDocument")],
  [/^Index\/.*\.iwa$/, data("Apple Numbers (.numbers)")],
];

const signatureBytes = 100;

export function formatOf(bytes: Uint8Array): Format | undefined {
  const start = Array.from(bytes.subarray(0, signatureBytes), (byte) =>
    byte < 0x20 || byte > 0x7e || byte === 0x25
      ? `%${byte.toString(16).padStart(2, "0").toUpperCase()}`
      : String.fromCharCode(byte),
  ).join("");
  return signatures.find(([signature]) => signature.test(start))?.[1];
}

/**
 * Returns the format of a container with these entry names, if it is a known format other than a
 * workbook, such as a Word document.
 */
export function formatWithParts(names: string[]): UnreadFormat | undefined {
  return partNames.find(([part]) => names.some((name) => part.test(name)))?.[1];
}
