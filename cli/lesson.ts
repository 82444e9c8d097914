import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { forCommand, type Options } from "../lib/index.js";
import { written } from "./exercise.js";

/** A lesson as a link, as a SCORM package, or else as one HTML file. Gives what to print. */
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
