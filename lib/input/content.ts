// The types that describe an opened file, and conversions between text and UTF-8 bytes.
import type { FileNotice } from "../issue.js";
import type { Language } from "../languages/style.js";

export interface FileChoices {
  /** The file's encoding, as any label that `TextDecoder` accepts. By default it is detected. */
  encoding?: string | undefined;
  /** The workbook sheet to read, given by its name or by its number from 1. */
  sheet?: string | number | undefined;
  /** The user's language. Detection favours the encodings that are usual for that language. */
  lang?: Language | undefined;
}

export interface FileFacts {
  encoding?: string;
  sheet?: string;
  sheets?: string[];
  /** The visible sheets before `sheet` that were skipped because they have content but no table. */
  passedOver?: string[];
}

export const fileNotices = ({ sheet = "", passedOver }: FileFacts): FileNotice[] =>
  passedOver ? [{ code: "sheetsPassedOver", sheet, sheets: passedOver }] : [];

/** A table as a string or as UTF-8 bytes. Bytes go to the core without an intermediate copy. */
export type Content = string | Uint8Array;
export type Opened = FileFacts & { content: Content };

export const textOf = (content: Content): string =>
  typeof content === "string" ? content : new TextDecoder().decode(content);

export function utf8Of(content: Content): Uint8Array {
  if (typeof content !== "string") return content;
  // `encodeInto` is five times as fast as `encode` in Chromium. The buffer has the worst-case size,
  // but memory that is never touched costs nothing.
  const room = new Uint8Array(3 * content.length);
  return room.subarray(0, new TextEncoder().encodeInto(content, room).written);
}
