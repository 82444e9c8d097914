// Writes a lesson for `--link`, `--scorm` and `--lesson`.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { forCommand, type Options } from "../lib/index.js";
import { written } from "./exercise.js";

/**
 * Returns the text to print for a lesson: its link, or a message that its SCORM package was
 * written, or else the lesson as one HTML file.
 */
export async function writeLesson(
  { link, scorm, ...texts }: forCommand.FlagTexts,
  options: Options,
  table: Uint8Array | undefined,
): Promise<string> {
  const fields = await forCommand.lessonFields(texts, options, table);
  if (link !== undefined) return forCommand.lessonLink(link, fields);
  const home = dirname(createRequire(import.meta.url).resolve("sumsq/package.json"));
  const page = await readFile(join(home, "dist/sumsq.html"), "utf8");
  if (scorm === undefined) return forCommand.lessonFile(page, fields);
  return written(scorm, await forCommand.exercisePackage(page, fields), options);
}
