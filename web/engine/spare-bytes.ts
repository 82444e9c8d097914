// Keeps the UTF-8 bytes of the file that was opened last. They can be transferred to the worker at
// no cost, whereas copying and encoding its text again takes a third of the time to open a large
// file.
import type { Content } from "../../lib/input/content.js";

let spare: { text: string; bytes: Uint8Array } | undefined;

export function keepBytesOf(text: string, bytes: Uint8Array): void {
  const mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  // U+FFFD suggests that the bytes are not valid UTF-8. They are then discarded, because the core
  // would read different column names from them than the page has.
  spare = text.includes("\ufffd") ? undefined : { text, bytes: bytes.subarray(mark) };
}

/**
 * Returns the saved bytes if they belong to `text`, and otherwise `text` itself. The bytes are
 * handed out only once, so the caller may transfer them.
 */
export function takeContentOf(text: string): Content {
  const content = spare?.text === text ? spare.bytes : text;
  spare = undefined;
  return content;
}
