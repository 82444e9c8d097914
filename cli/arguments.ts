import { parseArgs } from "node:util";
import type { Options } from "../web/report/index.js";

export const usage = `Usage: sumsq [FILE] [options]

Fits a linear model to the table in FILE, or on standard input.

  --formula "y ~ x"  The model, in R's syntax. By default, the column named y,
                     or else the last numeric one, on the other numeric columns
  --level 0.95       The confidence level of the intervals
  --rows             Add the sums of squares row by row
  --json             Print the report as JSON, at full precision
  --help, --version

Exit status: 0 a result, 1 the input was refused, 2 wrong usage.`;

export class UsageError extends Error {}

export interface Command {
  file: string | undefined;
  help: boolean;
  version: boolean;
  json: boolean;
  options: Options;
}

const flags = {
  formula: { type: "string" },
  level: { type: "string" },
  rows: { type: "boolean", default: false },
  json: { type: "boolean", default: false },
  help: { type: "boolean", short: "h", default: false },
  version: { type: "boolean", default: false },
} as const;

function parse(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof flags; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: flags, allowPositionals: true });
  } catch (error) {
    throw new UsageError((error as Error).message.split(". ")[0]);
  }
}

export function readArguments(args: string[]): Command {
  const { values, positionals } = parse(args);
  const { formula, rows, json, help, version } = values;
  if (positionals.length > 1) {
    throw new UsageError("Give one file, and put quotes around a formula that has spaces");
  }
  const level = values.level === undefined ? undefined : Number(values.level);
  if (level !== undefined && !(level > 0 && level < 1)) {
    throw new UsageError("--level takes a number between 0 and 1, such as 0.95");
  }
  const file = positionals[0] === "-" ? undefined : positionals[0];
  return { file, help, version, json, options: { formula, level, rows } };
}
