// Reads a file that the user has opened or dropped, and returns its table as text.
import { type FileChoices, textOf } from "../../lib/input/content.js";
import { openBytes } from "../../lib/input/open.js";
import { checkSize } from "../../lib/input/size.js";
import { FileRefusal } from "../../lib/issue.js";
import type { Language } from "../../lib/languages/style.js";
import { keepBytesOf } from "../engine/spare-bytes.js";
import type { Facts } from "./commands.js";

export async function readFile(
  file: Blob,
  lang: Language,
  choices: FileChoices = {},
): Promise<Facts> {
  checkSize(file.size);
  const buffer = await file.arrayBuffer().catch((error: unknown) => {
    throw new FileRefusal({ code: error instanceof RangeError ? "outOfMemory" : "unreadableFile" });
  });
  const { content, ...facts } = await openBytes(new Uint8Array(buffer), { ...choices, lang });
  const text = textOf(content);
  if (typeof content !== "string") keepBytesOf(text, content);
  return { text, file: facts };
}
