#!/usr/bin/env node
// The entry point of the `sumsq` command. It chooses what to run, and turns errors into exit codes.
import { createRequire } from "node:module";
import { forCommand, OptionError, SumsqError, summarizeGiven } from "../lib/index.js";
import { readArguments, UsageError } from "./arguments.js";
import { writeExercise } from "./exercise.js";
import { flags, usage } from "./flags.js";
import { FileFailure, readInput } from "./input.js";
import { writeLesson } from "./lesson.js";
import { withProgress } from "./progress.js";

// Replaces control characters, so that text from the data cannot inject terminal escape sequences.
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
}

const write = (text: string): Promise<void> =>
  new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => (error ? reject(error) : resolve()));
  });

/** Runs the command, and returns any output that it has not already printed. */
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
  const safe = options.json ? String : printable;
  if (texts.practice !== undefined)
    return safe(await writeExercise(texts, { ...options, data: table, given: texts.given }));
  if (!table) return safe(await summarizeGiven(texts.given ?? "", options));
  await withProgress(options, (watched, clear) =>
    forCommand.print(table, watched, (text) => {
      clear();
      return write(safe(text));
    }),
  );
  return "";
}

// A failed write also rejects its own promise, so the stream's error event can be ignored.
process.stdout.on("error", () => {});
try {
  await write(`${await run(process.argv.slice(2))}\n`);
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
  } else if ((error as NodeJS.ErrnoException).code !== "EPIPE") {
    // EPIPE is not a failure: it means that a program such as `head` has stopped reading.
    throw error;
  }
}
