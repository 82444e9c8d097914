#!/usr/bin/env node
import { createRequire } from "node:module";
import { FileRefusal } from "../web/report/files/refusal.js";
import { explain, OptionError, regress, SumsqError, summarize } from "../web/report/index.js";
import { issueMessage } from "../web/report/messages.js";
import { choicesOf } from "../web/report/options.js";
import { Style } from "../web/report/style.js";
import { answeringOptions, readArguments, UsageError, usage } from "./arguments.js";
import { readInput, UnreadableFile } from "./input.js";
import { writeLesson } from "./lesson.js";
import { withProgress } from "./progress.js";

// A column's name must not be able to steer the terminal.
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
}

async function run(args: string[]): Promise<string> {
  const { file, predictFile, lesson, help, version, json, steps, options } = readArguments(args);
  if (help) return usage;
  if (version) return createRequire(import.meta.url)("sumsq/package.json").version;
  const read = (name: string | undefined): Promise<Uint8Array> =>
    readInput(name).catch(async (error: unknown) => {
      if (!(error instanceof FileRefusal)) throw error;
      throw new SumsqError(
        error.issue,
        issueMessage(error.issue, await Style.load(choicesOf(options))),
      );
    });
  const data = await read(file);
  if (predictFile !== undefined) options.predict = await read(predictFile);
  if (lesson) return writeLesson(data, lesson, options);
  return withProgress(options, async () => {
    const solution = steps ? await explain(data, options) : undefined;
    if (json) return JSON.stringify({ ...(await regress(data, options)), steps: solution });
    return printable(solution ?? (await summarize(data, options)));
  });
}

try {
  console.log(await run(process.argv.slice(2)));
} catch (error) {
  if (error instanceof UsageError || error instanceof OptionError) {
    console.error(
      `sumsq: ${error instanceof OptionError ? "--" : ""}${error.message}. See sumsq --help.`,
    );
    process.exitCode = 2;
  } else if (error instanceof SumsqError || error instanceof UnreadableFile) {
    const answers = error instanceof SumsqError && answeringOptions[error.code];
    console.error(`sumsq: ${printable(error.message)}${answers ? `\n  ${answers}` : ""}`);
    process.exitCode = 1;
  } else {
    throw error;
  }
}
