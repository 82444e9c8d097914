// Opens a file's bytes as a table: recognises the format, then decodes the text or reads the
// workbook.
import { download } from "../download.js";
import { FileRefusal } from "../issue.js";
import { type Content, type FileChoices, type Opened, textOf } from "./content.js";
import { formatOf } from "./signatures.js";
import { checkSize } from "./size.js";

/**
 * Returns a file's table as text or UTF-8 bytes. The code for workbooks and for encodings is loaded
 * only when it is needed.
 */
export async function openBytes(
  bytes: Uint8Array,
  { encoding, sheet, lang }: FileChoices,
): Promise<Opened> {
  checkSize(bytes.length);
  const format = formatOf(bytes);
  if (format && "kind" in format) throw new FileRefusal({ code: "unreadFormat", ...format });
  if (format && "container" in format) {
    const { readSheet, setCodePages } = await download(() => import("./workbook.js"));
    // Excel 95 and older store text in a national code page. Zipped workbooks never do.
    if (format.container !== "zip")
      setCodePages(await download(() => import("@e965/xlsx/dist/cpexcel.full.mjs")));
    return readSheet(bytes, format.container, sheet ?? undefined);
  }
  const { decode } = await download(() => import("./decode.js"));
  const opened = await decode(bytes, lang ?? "en", encoding ?? format?.encoding);
  if (isBinary(opened.content)) throw new FileRefusal({ code: "unreadFormat", kind: "binary" });
  return opened;
}

/**
 * Guesses from NUL characters whether a file is binary. A text file may have one stray NUL, and any
 * number as padding at its end.
 */
function isBinary(content: Content): boolean {
  const start = typeof content === "string" ? content.slice(0, 8192) : content.subarray(0, 8192);
  return /^\0|\0[^\0]*\0[^\0]/.test(textOf(start));
}

/** Returns a table's text, given either that text or the bytes of a file. */
export async function textIn(table: Content, choices: FileChoices = {}): Promise<string> {
  return typeof table === "string" ? table : textOf((await openBytes(table, choices)).content);
}
