// The lines of a text that the user has pointed at, by their numbers from 1.
import type { LeftOutLine, ReadOptions } from "../../wasm/workspace.js";

export const linesIn = (text: string): string[] => text.split(/\r\n?|\n/);

/** The choices with a line put into one of the lists, or taken out if it was there. */
export function withLineToggled(
  reading: ReadOptions,
  list: "take" | "leave",
  line: number,
): ReadOptions {
  const lines = reading[list] ?? [];
  const toggled = lines.includes(line) ? lines.filter((other) => other !== line) : [...lines, line];
  return { [list]: toggled.length > 0 ? toggled : null };
}

/** The choices that bring back a line which the reader left out. */
export function withLineTaken(reading: ReadOptions, text: string, left: LeftOutLine): ReadOptions {
  if (left.takenFor === "beside") return { blocks: false };
  const lines = linesIn(text).map((line) => line.trim());
  const line =
    1 + (left.takenFor === "title" ? lines.indexOf(left.text) : lines.lastIndexOf(left.text));
  if (left.takenFor === "title") return { skip: Math.max(line - 1, 0) };
  if (line > 0 && !reading.take?.includes(line)) return withLineToggled(reading, "take", line);
  // In lists and other shapes, a row is not one line of the text.
  return left.takenFor === "total" ? { totals: false } : { notes: false };
}

/** The choices with each line's new number after an edit. A line that has changed is forgotten. */
export function followLines(reading: ReadOptions, before: string, after: string): ReadOptions {
  if (!reading.take && !reading.leave) return reading;
  const [old, now] = [linesIn(before), linesIn(after)];
  // A line that recurs is known by how many like it come before it.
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
