// Keeps track of the lines that the user has forced into the table (`take`) or out of it (`leave`).
// Lines are numbered from 1.
import type { LeftOutLine, ReadOptions } from "../../wasm/workspace.js";

export const linesIn = (text: string): string[] => text.split(/\r\n?|\n/);

/** Returns reading options with `line` added to the given list, or removed if it was there. */
export function withLineToggled(
  reading: ReadOptions,
  list: "take" | "leave",
  line: number,
): ReadOptions {
  const lines = reading[list] ?? [];
  const toggled = lines.includes(line) ? lines.filter((other) => other !== line) : [...lines, line];
  return { [list]: toggled.length > 0 ? toggled : null };
}

/** Returns the reading options that put a left-out line back into the table. */
export function withLineTaken(reading: ReadOptions, text: string, left: LeftOutLine): ReadOptions {
  if (left.takenFor === "beside") return { blocks: false };
  const lines = linesIn(text).map((line) => line.trim());
  const line =
    1 + (left.takenFor === "title" ? lines.indexOf(left.text) : lines.lastIndexOf(left.text));
  if (left.takenFor === "title") return { skip: Math.max(line - 1, 0) };
  if (line > 0 && !reading.take?.includes(line)) return withLineToggled(reading, "take", line);
  // The line cannot be restored by its number, as when the data are lists and a row is not one line
  // of the text. So the detection of totals, or of notes, is turned off instead.
  return left.takenFor === "total" ? { totals: false } : { notes: false };
}

/**
 * Updates the line numbers in `take` and `leave` after the text is edited. A line whose own text
 * has changed is dropped from them.
 */
export function followLines(reading: ReadOptions, before: string, after: string): ReadOptions {
  if (!reading.take && !reading.leave) return reading;
  const [old, now] = [linesIn(before), linesIn(after)];
  // Identical lines are matched in order: the second copy before the edit is the second after it.
  const placesOf = (lines: string[], text: string | undefined): number[] =>
    lines.flatMap((line, i) => (line === text ? i + 1 : []));
  const follow = (lines: number[] | null | undefined): number[] | null => {
    const found = (lines ?? []).flatMap((line) => {
      const text = old[line - 1];
      return placesOf(now, text)[placesOf(old, text).indexOf(line)] ?? [];
    });
    return found.length > 0 ? found : null;
  };
  return { ...reading, take: follow(reading.take), leave: follow(reading.leave) };
}
