// Reads one sheet of an Excel workbook as tab-separated text, with limits on how large it may
// expand.
import { CFB, read, type WorkBook } from "@e965/xlsx";
import { unzipSync, zipSync } from "fflate";
import { FileRefusal } from "../issue.js";
import { tabSeparated } from "./cells.js";
import type { Opened } from "./content.js";
import { writeOutMerges } from "./merges.js";
import type { Rows, Sheet } from "./sheet.js";
import { cellText, needsShownText } from "./sheet-cell.js";
import { sheetWithTable } from "./sheet-choice.js";
import { type Container, formatWithParts } from "./signatures.js";
import { mostBytes, mostMegabytes } from "./size.js";

export { set_cptable as setCodePages } from "@e965/xlsx";

const mostCells = 30_000_000;
const longestNumber = 25;

function refuseSize(): never {
  throw new FileRefusal({ code: "workbookTooLarge", megabytes: mostMegabytes, cells: mostCells });
}

/** Refuses a container file that holds no workbook, naming its real format if that is known. */
function refuseParts(names: string[], otherwise: "archive" | "binary"): never {
  throw new FileRefusal({
    code: "unreadFormat",
    ...(formatWithParts(names) ?? { kind: otherwise }),
  });
}

// Guards against zip bombs. fflate never unpacks more than an entry's declared size, so the
// declared sizes are a safe bound. SheetJS makes no such promise, so it is given an uncompressed
// copy of the zip.
function checkedZip(bytes: Uint8Array): Uint8Array {
  const isNeeded = (name: string): boolean => /\.(xml|rels|bin)$/i.test(name);
  const names: string[] = [];
  let size = 0;
  unzipSync(bytes, {
    filter: (entry) => {
      names.push(entry.name);
      size += isNeeded(entry.name) ? Math.max(entry.originalSize, entry.size) : 0;
      return size > mostBytes && refuseSize();
    },
  });
  if (!names.some((name) => /^xl[/\\]/i.test(name))) refuseParts(names, "archive");
  return zipSync(unzipSync(bytes, { filter: ({ name }) => isNeeded(name) }), { level: 0 });
}

function checkedCompound(bytes: Uint8Array): Uint8Array {
  const paths: string[] = CFB.read(bytes, { type: "array" }).FullPaths;
  const names = paths.map((path) => path.slice(path.indexOf("/") + 1));
  if (!names.some((name) => /^(workbook|book|EncryptedPackage)$/i.test(name)))
    refuseParts(names, "binary");
  return bytes;
}

/**
 * Parses a workbook. The libraries throw plain errors for a damaged file, and those are reported as
 * `unreadableWorkbook`. Our own refusals pass through unchanged.
 */
function parse(bytes: Uint8Array, container: Container): WorkBook {
  try {
    const checked = { zip: checkedZip, compound: checkedCompound, records: () => bytes }[container];
    // `cellFormula` is off, because with it a formula that was never calculated would be read as 0.
    const options = { dense: true, cellNF: true, cellFormula: false, cellHTML: false };
    const safe = checked(bytes);
    // Formatting cells for display is a third of the work, so the workbook is read again with it
    // only if some cell needs it.
    const book = read(safe, { ...options, cellText: false });
    const isUnclear = Object.values(book.Sheets).some((sheet) =>
      sheet["!data"]?.some((row) => row.some(needsShownText)),
    );
    return isUnclear ? read(safe, options) : book;
  } catch (error) {
    throw error instanceof FileRefusal ? error : new FileRefusal({ code: "unreadableWorkbook" });
  }
}

function sheetsOf({ SheetNames, Sheets, Workbook }: WorkBook): Sheet[] {
  const epoch = Workbook?.WBProps?.date1904 ? "from1904" : "from1900";
  return SheetNames.map((name, index) => {
    const sheet = Sheets[name];
    // SheetJS leaves out a sheet that it cannot read.
    if (!sheet) throw new FileRefusal({ code: "unreadableWorkbook" });
    // A chart sheet is treated as empty, because its cells are only a copy of the data that it
    // plots.
    const cells = sheet["!type"] === "chart" ? [] : (sheet["!data"] ?? []);
    if (cells.length > mostCells) refuseSize();
    const rows = cells.map((row) => row.map((cell) => cellText(cell, epoch)));
    checkLength(rows);
    return {
      name,
      hidden: Boolean(Workbook?.Sheets?.[index]?.Hidden),
      rows,
      merges: sheet["!merges"] ?? [],
    };
  });
}

/**
 * Refuses a sheet whose text would be too large. A small file can expand hugely, because a shared
 * or merged string is stored once however many cells show it.
 */
function checkLength(rows: Rows): void {
  const length = rows.reduce(
    (sum, row) =>
      row.reduce((more, text) => more + (text.length > longestNumber ? text.length : 0), sum),
    0,
  );
  // A character can take four bytes once it is quoted and encoded.
  if (4 * length > mostBytes) refuseSize();
}

/** Returns the indexes of the non-empty columns, plus one empty column for each gap before one. */
function columnsInUse(rows: Rows): number[] {
  const used = new Set<number>();
  rows.forEach((row) => {
    row.forEach((text, column) => {
      if (text) used.add(column);
    });
  });
  const gaps = [...used].flatMap((column) => (column > 0 ? column - 1 : []));
  return [...new Set([...used, ...gaps])].sort((a, b) => a - b);
}

/**
 * Returns a sheet as tab-separated text, in which line n is the sheet's row n. Empty rows become
 * empty lines and runs of empty columns are collapsed, so a sparse sheet stays small.
 */
function sheetText({ rows, merges }: Sheet): string {
  writeOutMerges(rows, merges);
  checkLength(rows);
  const columns = columnsInUse(rows);
  const isFilled = (row: string[] | undefined): row is string[] => row?.some(Boolean) ?? false;
  if (rows.filter(isFilled).length * columns.length > mostCells) refuseSize();
  return tabSeparated(
    Array.from(rows, (row) => (isFilled(row) ? columns.map((column) => row[column] ?? "") : [])),
  );
}

/** Reads the sheet with the given name or number. By default it picks the sheet with the data. */
export function readSheet(
  bytes: Uint8Array,
  container: Container,
  wanted?: string | number,
): Opened {
  const all = sheetsOf(parse(bytes, container));
  const sheets = all.map(({ name }) => name);
  const { sheet, passedOver } =
    wanted === undefined
      ? sheetWithTable(all)
      : {
          sheet: all.find(({ name }) => name === wanted) ?? all[Number(wanted) - 1],
          passedOver: [],
        };
  if (!sheet && wanted === undefined) throw new FileRefusal({ code: "unreadableWorkbook" });
  if (!sheet) throw new FileRefusal({ code: "unknownSheet", name: String(wanted), sheets });
  return {
    content: sheetText(sheet),
    sheet: sheet.name,
    sheets,
    ...(passedOver.length > 0 && { passedOver }),
  };
}
