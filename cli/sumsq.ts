#!/usr/bin/env node
import { createRequire } from "node:module";
import { forCommand, OptionError, SumsqError, summarize, summarizeGiven } from "../lib/index.js";
import { readArguments, UsageError } from "./arguments.js";
import { writeExercise } from "./exercise.js";
import { flags, usage } from "./flags.js";
import { FileFailure, readInput } from "./input.js";
import { writeLesson } from "./lesson.js";
import { withProgress } from "./progress.js";

// A column's name must not be able to steer the terminal.
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
}

async function run(args: string[]): Promise<string> {
  const { readsTable, file, texts } = readArguments(args);
  if (texts.help) return usage();
  if (texts.version) return createRequire(import.meta.url)("sumsq/package.json").version;
  const options = forCommand.optionsFrom(texts);
  const table = readsTable ? await readInput(file, options) : undefined;
  for (const [name, { isFile }] of flags) {
    if (isFile && name in texts)
      Object.assign(options, { [name]: await readInput(texts[name], options) });
  }
  if ((texts.lesson ?? texts.link ?? texts.scorm) !== undefined) {
    if (texts.given !== undefined && texts.practice === undefined)
      texts.given = forCommand.withTests(texts.given, options);
    return writeLesson(texts, options, table);
  }
  if (texts.practice !== undefined) {
    const output = await writeExercise(texts, { ...options, data: table, given: texts.given });
    return options.json ? output : printable(output);
  }
  const output = table
    ? await withProgress(options, (watched) => summarize(table, watched))
    : await summarizeGiven(texts.given ?? "", options);
  return options.json ? output : printable(output);
}

try {
  console.log(await run(process.argv.slice(2)));
} catch (error) {
  if (error instanceof UsageError || error instanceof OptionError) {
    console.error(
      `sumsq: ${error instanceof OptionError ? "--" : ""}${error.message}. See sumsq --help.`,
    );
    process.exitCode = 2;
  } else if (error instanceof SumsqError || error instanceof FileFailure) {
    const answers =
      error instanceof SumsqError && forCommand.answeringFlags(error.issue).join(" | ");
    console.error(
      `sumsq: ${printable(error.message)}${answers ? `\n  ${printable(answers)}` : ""}`,
    );
    process.exitCode = 1;
  } else {
    throw error;
  }
}
