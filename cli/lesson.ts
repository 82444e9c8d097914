import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { lessonFile } from "../web/lesson/documents.js";
import { type Fields, lessonOf } from "../web/lesson/fields.js";
import { LinkError, packed } from "../web/lesson/link.js";
import { openBytes, textOf } from "../web/report/files/open.js";
import { type Options, regress } from "../web/report/index.js";
import { UsageError } from "./arguments.js";

/** A lesson as a link to `site`, or else as one HTML file. One that gives no fit is refused. */
export async function writeLesson(
  data: Uint8Array,
  { site, fields: settings }: { site: string | undefined; fields: Fields },
  options: Options,
): Promise<string> {
  const { formula } = await regress(data, options);
  const { predict } = options;
  const fields: Fields = {
    ...settings,
    data: textOf((await openBytes(data, options)).content),
    formula,
  };
  if (predict instanceof Uint8Array)
    fields.predict = textOf((await openBytes(predict, {})).content);
  // A wrong setting should stop the course's build, not a student.
  lessonOf(fields, "en");
  if (site === undefined) {
    const home = dirname(createRequire(import.meta.url).resolve("sumsq/package.json"));
    return lessonFile(await readFile(join(home, "dist/sumsq.html"), "utf8"), fields);
  }
  try {
    return `${site.split("#")[0]}#${await packed(fields)}`;
  } catch (error) {
    throw error instanceof LinkError
      ? new UsageError("This is too much data for --link; use --lesson")
      : error;
  }
}
