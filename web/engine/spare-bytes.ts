// The bytes that the last file's text was decoded from. The worker can take them over at no cost,
// where the text would be copied and encoded again, which is a third of opening a large file.
import type { Content } from "../../lib/input/content.js";

let spare: { text: string; bytes: Uint8Array } | undefined;

export function keepBytesOf(text: string, bytes: Uint8Array): void {
  const mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? 3 : 0;
  // Bytes that are not UTF-8 would give the core other names than the page has.
  spare = text.includes("\ufffd") ? undefined : { text, bytes: bytes.subarray(mark) };
}

/** The text's bytes, which are then the caller's, or else the text. */
export function takeContentOf(text: string): Content {
  const content = spare?.text === text ? spare.bytes : text;
  spare = undefined;
  return content;
}
