import type { FileNotice } from "../issue.js";
import type { Language } from "../languages/style.js";

export interface FileChoices {
  /** Any label that `TextDecoder` knows. By default it is detected. */
  encoding?: string | undefined;
  /** A workbook's sheet, by its name or its number from 1. */
  sheet?: string | number | undefined;
  /** The reader's language, whose usual encoding is the likeliest. */
  lang?: Language | undefined;
}

export interface FileFacts {
  encoding?: string;
  sheet?: string;
  sheets?: string[];
  /** The visible sheets in front of `sheet` that hold something, but no table. */
  passedOver?: string[];
}

export const fileNotices = ({ sheet = "", passedOver }: FileFacts): FileNotice[] =>
  passedOver ? [{ code: "sheetsPassedOver", sheet, sheets: passedOver }] : [];

/** Text, or its bytes in UTF-8, which the core reads without a copy in between. */
export type Content = string | Uint8Array;
export type Opened = FileFacts & { content: Content };

export const textOf = (content: Content): string =>
  typeof content === "string" ? content : new TextDecoder().decode(content);

export function utf8Of(content: Content): Uint8Array {
  if (typeof content !== "string") return content;
  // Chromium's `encode` takes five times as long, and room that is never touched costs nothing.
  const room = new Uint8Array(3 * content.length);
  return room.subarray(0, new TextEncoder().encodeInto(content, room).written);
}
