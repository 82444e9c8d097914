// Parses the command line, and rejects combinations of flags that make no sense.
import { parseArgs } from "node:util";
import type { forCommand } from "../lib/index.js";
import { flags } from "./flags.js";

export class UsageError extends Error {}

export interface Command {
  readsTable: boolean;
  /** The file to read, or undefined for standard input. */
  file: string | undefined;
  texts: forCommand.FlagTexts;
}

/**
 * Rewrites `--truth -5,2` as `--truth=-5,2`. Otherwise `parseArgs` would take any value that starts
 * with a dash for a flag, such as a negative number or a printout that starts with `----`.
 */
function withValuesJoined(args: string[]): string[] {
  const takesValue = (arg = ""): boolean =>
    flags.some(([name, { value }]) => arg === `--${name}` && value !== undefined);
  const isValue = (arg = ""): boolean => /^-./s.test(arg) && !/^(--[a-z][\w-]*(=|$)|-h$)/.test(arg);
  return args.flatMap((arg, i) => {
    if (takesValue(args[i - 1]) && isValue(arg)) return [];
    return takesValue(arg) && isValue(args[i + 1]) ? `${arg}=${args[i + 1]}` : arg;
  });
}

function parse(args: string[]): { texts: Command["texts"]; files: string[] } {
  const options = Object.fromEntries(
    flags.map(([name, { value }]) => [
      name,
      {
        type: value === undefined ? "boolean" : "string",
        multiple: true,
        ...(name === "help" && { short: "h" }),
      } as const,
    ]),
  );
  try {
    const { values, positionals } = parseArgs({
      args: withValuesJoined(args),
      options,
      allowPositionals: true,
    });
    const texts = flags.flatMap(([name, { type }]) => {
      const given = values[name]?.map((each) => (each === true ? "yes" : each));
      return given ? [[name, type?.separator ? given.join(type.separator) : given.at(-1)]] : [];
    });
    return { texts: Object.fromEntries(texts), files: positionals };
  } catch (error) {
    throw new UsageError((error as Error).message.split(". ")[0]);
  }
}

/**
 * Returns the flag that makes an input table unnecessary, if there is one: `--given`, or
 * `--practice` without a file, which generates its own data.
 */
function insteadOfTable({ texts, files }: ReturnType<typeof parse>): string | undefined {
  if (texts.given !== undefined) return "given";
  const isMadeUp = texts.practice !== undefined && files.length === 0 && texts.vary === undefined;
  return isMadeUp ? "practice" : undefined;
}

// Throws a `UsageError` for a flag that the other arguments would cause to be silently ignored.
function checkCombinations({ texts, files }: ReturnType<typeof parse>): void {
  const has = (name: string): boolean => texts[name] !== undefined;
  const instead = insteadOfTable({ texts, files });
  for (const [name, { needs, yieldsTo = [], needsTable }] of flags) {
    if (!has(name)) continue;
    if (needs && !needs.some(has))
      throw new UsageError(`--${name} requires --${needs.join(" or --")}`);
    if (needsTable && instead === "practice") throw new UsageError(`--${name} needs a FILE`);
    const rival = yieldsTo.find(has) ?? (needsTable && instead);
    if (rival) throw new UsageError(`Give --${rival} or --${name}, not both`);
  }
  if (files.length > 0 && instead) throw new UsageError("--given cannot be used with a FILE");
}

export function readArguments(args: string[]): Command {
  const { texts, files } = parse(args);
  if (files.length > 1)
    throw new UsageError("Give only one file. If a formula contains spaces, put it in quotes");
  checkCombinations({ texts, files });
  if (texts.link !== undefined && !URL.canParse(texts.link)) {
    throw new UsageError("--link takes the site's full URL, such as https://example.edu/sumsq/");
  }
  return {
    readsTable: !insteadOfTable({ texts, files }),
    file: files[0] === "-" ? undefined : files[0],
    texts,
  };
}
