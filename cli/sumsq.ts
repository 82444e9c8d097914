#!/usr/bin/env node
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { explain, OptionError, regress, SumsqError, summarize } from "../web/report/index.js";
import { readArguments, UsageError, usage } from "./arguments.js";

class UnreadableFile extends Error {}

async function readInput(file: string | undefined): Promise<Uint8Array> {
  if (file === undefined) {
    if (process.stdin.isTTY) throw new UsageError("Name a file, or pipe a table in");
    return buffer(process.stdin);
  }
  return readFile(file).catch((error: NodeJS.ErrnoException) => {
    const cause = getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
    throw new UnreadableFile(`Cannot read ${file}: ${cause}.`);
  });
}

// A column's name must not be able to steer the terminal.
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\ufffd");
}

async function run(args: string[]): Promise<string> {
  const { file, help, version, json, steps, options } = readArguments(args);
  if (help) return usage;
  if (version) return createRequire(import.meta.url)("sumsq/package.json").version;
  const data = await readInput(file);
  const solution = steps ? await explain(data, options) : undefined;
  if (json) return JSON.stringify({ ...(await regress(data, options)), steps: solution });
  return printable(solution ?? (await summarize(data, options)));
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
    console.error(`sumsq: ${printable(error.message)}`);
    process.exitCode = 1;
  } else {
    throw error;
  }
}
