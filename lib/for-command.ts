// The functions that the command-line tool needs in addition to the library's documented API. They
// may change in any release.
import { titleOfProblem } from "./exercise/variant.js";
import { fieldsOfExercise } from "./exercises.js";
import { answersTo } from "./input/answers.js";
import type { Content } from "./input/content.js";
import { textIn } from "./input/open.js";
import { checkSize } from "./input/size.js";
import { type Issue, OptionError } from "./issue.js";
import { type Catalogue, loadLanguage, Style } from "./languages/style.js";
import { assumedFields, type Fields, fieldsIn, fieldsOf, lessonOf } from "./lesson/fields.js";
import { LinkError, packed } from "./lesson/link.js";
import { defaultProblem } from "./options/exercise.js";
import { blankLesson } from "./options/lesson.js";
import type { Option } from "./options/option.js";
import { applyOptions, parseOptions } from "./options/read.js";
import { type Options, optionsFor } from "./options/table.js";
import { inWords } from "./session.js";
import { regress } from "./with-data.js";
import { solve } from "./without-data.js";

export { lessonFile } from "./lesson/documents.js";

export type Flag = Partial<Option>;
/**
 * The value of each flag as the user typed it. A boolean flag that is present has the value "yes".
 */
export type FlagTexts = Partial<Record<string, string>>;

export const flags: [string, Flag][] = optionsFor("command");

/**
 * Converts command-line flags to the library's options. Throws an `OptionError` for an invalid
 * value.
 */
export function optionsFrom(texts: FlagTexts): Options {
  applyOptions(parseOptions(texts, "command"), "command");
  return parseOptions({ ...texts, seed: texts.practice ?? texts.seed }, "library") as Options;
}

/**
 * Returns the flags to suggest after the input was refused, with one string for each way to resolve
 * the issue. For an unknown encoding, the suggestion is `--encoding NAME`.
 */
export function answeringFlags(issue: Issue): string[] {
  if (issue.code === "unknownEncoding") return ["--encoding NAME"];
  if (issue.code === "badExercise" && issue.fault === "needsWeight") return ["--new-weight W"];
  if (issue.code === "unknownResponse") return ['--formula "RESPONSE ~ PREDICTOR + PREDICTOR"'];
  if (issue.code === "notATable") return ['--given "$(cat FILE)"'];
  const quoted = (value: string): string =>
    /^[\w=.-]+$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`;
  if (issue.code === "unclearTimeOrder")
    return issue.panel === null
      ? ["--time none", `--time ${issue.canSort ? quoted(issue.time ?? "") : "COLUMN"}`]
      : [`--panel ${quoted(issue.panel)}`, "--panel none"];
  return answersTo(issue).map(({ choices: reading }) => {
    const { lang: _, ...fields } = fieldsOf({
      ...blankLesson,
      inputs: { ...blankLesson.inputs, reading },
    });
    return Object.entries(fields)
      .map(([name, value]) => `--${name} ${quoted(value)}`)
      .join(" ");
  });
}

export const wordsFor = ({ lang = "en" }: Options): Promise<Catalogue> => loadLanguage(lang);

/** Rejects with a `SumsqError` if an input of this many bytes exceeds the size limit. */
export async function refuseIfTooLarge(bytes: number, options: Options): Promise<void> {
  try {
    checkSize(bytes);
  } catch (error) {
    throw inWords(error, await Style.load(applyOptions(options, "library").choices));
  }
}

/**
 * Converts the flags and the table to the fields of a lesson. The lesson is first computed once, so
 * that bad input is refused while the instructor is writing it and not in front of a class.
 */
export async function lessonFields(
  texts: FlagTexts,
  options: Options,
  table?: Content,
): Promise<Fields> {
  const fields = fieldsIn((name) => texts[name]);
  if (fields.practice !== undefined) {
    const { panels, editable } = fields;
    const set = await fieldsOfExercise({ ...options, data: table, given: fields.given });
    // An exercise with generated data appears in each student's own language, unless the author
    // chose a language.
    if (!set.vary && !fields.lang) delete set.lang;
    return { ...set, ...(panels && { panels }), ...(editable && { editable }) };
  }
  if (fields.given !== undefined) await solve(fields.given, options);
  if (table === undefined) return fields;
  const { formula, notices } = await regress(table, options);
  if (options.predict !== undefined)
    fields.predict = await textIn(options.predict, { lang: options.lang });
  return { ...fields, ...assumedFields(notices), data: await textIn(table, options), formula };
}

export async function lessonLink(site: string, fields: Fields): Promise<string> {
  try {
    return `${site.split("#")[0]}#${await packed(fields)}`;
  } catch (error) {
    throw error instanceof LinkError
      ? new OptionError("link cannot hold this much data; use --lesson")
      : error;
  }
}

/** Returns a SCORM package of the exercise as a zip file. `page` is the text of dist/sumsq.html. */
export async function exercisePackage(page: string, fields: Fields): Promise<Uint8Array> {
  const { choices, practice } = lessonOf(fields, "en");
  const title = titleOfProblem(practice ?? defaultProblem, await Style.load(choices));
  const { scormPackage } = await import("./lesson/scorm-package.js");
  return scormPackage(page, fields, title);
}

export { withTests } from "./given/given.js";
export { print } from "./printing.js";
