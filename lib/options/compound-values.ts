// Parsers and validators for the options with structured values, such as
// `--baseline group=control`. The simple value types are in values.ts.
import type {
  Baseline,
  ColumnType,
  ReadOptions,
  Robust,
  TypedColumn,
  Weighting,
} from "../../wasm/workspace.js";
import { keysOf } from "../keys.js";
import { type Choices, defaultChoices } from "../languages/style.js";
import {
  type DeviationNotation,
  deviationNotations,
  type LineNotation,
  lineNotations,
  type SumNotation,
  sumNotations,
} from "../maths/notation.js";
import { longest, mostQuestions, type NamedTexts } from "./exercise.js";
import { type PanelName, panelNames } from "./lesson.js";
import { checked, listOf, named, oneOf, text, type ValueType, yesOrNo } from "./values.js";

export function weighting(frequencies: boolean): ValueType<string, Weighting> {
  const column = text("a column, or arithmetic such as 1/x");
  return {
    ...column,
    accept: (by) => (column.accept(by) === undefined ? undefined : { by, frequencies }),
    print: (weights) => (weights.frequencies === frequencies ? weights.by : ""),
  };
}

/**
 * Parses lines of the form `name=value` into an object. If any line does not match `pattern`, the
 * original text is returned, so that validation rejects it later.
 */
function pairsIn(lines: string, pattern: RegExp): unknown {
  const pairs = lines
    .split("\n")
    .filter(Boolean)
    .map((line) => pattern.exec(line));
  if (pairs.includes(null)) return lines;
  return Object.fromEntries(pairs.map((pair) => [pair?.[1]?.trim(), pair?.[2]?.trim()]));
}

// Matches `category=level`. An equals sign inside backticks or parentheses is part of the
// category's name, as in `factor(x == 1)=TRUE`.
const categoryAndLevel = /^((?:`[^`]*`|\([^()]*\)|[^=])+?)=(.+)$/su;

export const baselines: ValueType<Record<string, string | number | boolean>, Baseline[]> = {
  takes: "a category and its level, as in group=control (in a program, an object)",
  separator: "\n",
  parse: (lines) => pairsIn(lines, categoryAndLevel),
  accept(levels) {
    if (typeof levels !== "object" || Symbol.iterator in levels) return undefined;
    const entries = Object.entries(levels);
    if (entries.some(([, level]) => !["string", "number", "boolean"].includes(typeof level)))
      return undefined;
    return entries.map(([variable, level]) => ({ variable, level: String(level) }));
  },
  print: (all) => all.map(({ variable, level }) => `${variable}=${level}`).join("\n"),
};

export const columnTypeNames: ColumnType[] = ["number", "text", "date", "unused"];

export const columnTypes: ValueType<Record<string, ColumnType>, TypedColumn[]> = {
  takes: `a column and one of ${columnTypeNames.join(", ")}, as in year=number (in a program, an object)`,
  separator: "\n",
  parse: (lines) => pairsIn(lines, /^(.+)=([^=]+)$/su),
  accept(types) {
    if (typeof types !== "object" || Symbol.iterator in types) return undefined;
    const chosen = Object.entries(types).map(([column, type]) => ({ column, type }));
    return chosen.every(({ type }) => columnTypeNames.includes(type)) ? chosen : undefined;
  },
  print: (all) => all.map(({ column, type }) => `${column}=${type}`).join("\n"),
};

export const readings: ValueType<string | number | number[], string> = {
  ...text("one or more numbers"),
  accept(given) {
    if (typeof given === "string") return given.trim() === "" ? undefined : given;
    const numbers = [given].flat();
    // The numbers are written with exponents, because in some languages 1.234 could be read as one
    // thousand two hundred and thirty-four.
    return numbers.length > 0 && numbers.every(Number.isFinite)
      ? numbers.map((value) => value.toExponential()).join(" ")
      : undefined;
  },
};

export const largestCount = 2 ** 31 - 1;

export const header: ValueType<boolean | number, Pick<ReadOptions, "header" | "headerRow">> = {
  takes: "yes, no or a line's number (in a program, a boolean or a number)",
  parse: (word) => (/^\d+$/.test(word) ? Number(word) : yesOrNo.parse(word)),
  accept(value) {
    if (typeof value === "boolean") return { header: value };
    return Number.isInteger(value) && value >= 1 && value <= largestCount
      ? { headerRow: value }
      : undefined;
  },
  print: ({ header = null, headerRow }) =>
    String(headerRow ?? (header === null ? "" : yesOrNo.print(header))),
};

const estimators = named({ HC0: "hc0", HC1: "hc1", HC2: "hc2", HC3: "hc3" });

export const estimator: ValueType<Uppercase<Robust>, Robust> = {
  ...estimators,
  accept: (name) =>
    typeof name === "string" ? estimators.accept(name.toUpperCase() as typeof name) : undefined,
};

export type Notation = SumNotation | LineNotation | DeviationNotation;

const notationNames = listOf(
  oneOf([...keysOf(sumNotations), ...keysOf(lineNotations), ...keysOf(deviationNotations)]),
);

export const notations: ValueType<
  Notation | Notation[],
  Pick<Choices, "sums" | "line" | "deviations">
> = {
  ...notationNames,
  accept(given) {
    const names = notationNames.accept([given].flat());
    return (
      names && {
        sums:
          names.findLast((name): name is SumNotation => name in sumNotations) ??
          defaultChoices.sums,
        line:
          names.findLast((name): name is LineNotation => name in lineNotations) ??
          defaultChoices.line,
        deviations:
          names.findLast((name): name is DeviationNotation => name in deviationNotations) ??
          defaultChoices.deviations,
      }
    );
  },
  print: (names) =>
    (["sums", "line", "deviations"] as const)
      .flatMap((part) => (names[part] === defaultChoices[part] ? [] : names[part]))
      .join(),
};

export const panels: ValueType<PanelName[]> = {
  ...listOf(oneOf(panelNames)),
  // An empty list is written as "fit". An empty field would be omitted from the lesson, and a
  // missing field means that every panel is shown.
  print: (shown) => panelNames.filter((name) => shown.includes(name)).join() || "fit",
};

export const boundedText = (most: number): ValueType<string> =>
  checked(
    `text of up to ${most} characters`,
    (value) => typeof value === "string" && value.trim() !== "" && value.length <= most,
  );

// Matches one question in a comma-separated list. A comma inside brackets is part of the question's
// name, as in `prediction(age=3, size=2)`. The next pattern treats an equals sign in the same way.
const question = /(?:\[[^[\]]*\]|\([^()]*\)|[^,])+/g;
const nameAndText = /^([^=(]+\([^()]*\)\s*|[^=]+)=(.+)$/su;

export const questions: ValueType<string[]> = {
  takes: `from 1 to ${mostQuestions} questions, such as slope,prediction(24)`,
  separator: ",",
  parse: (list) => list.match(question)?.filter((name) => name.trim()),
  accept(names) {
    const isName = (name: string): boolean => boundedText(longest.line).accept(name) !== undefined;
    const isList = Array.isArray(names) && names.length > 0 && names.length <= mostQuestions;
    return isList && names.every(isName)
      ? [...new Set(names.map((name) => name.trim()))]
      : undefined;
  },
  print: (names) => names.join(),
};

export const namedTexts = (example: string): ValueType<Record<string, string>, NamedTexts> => ({
  takes: `a name and a line of text, as in ${example} (in a program, an object)`,
  separator: "\n",
  parse: (lines) => pairsIn(lines, nameAndText),
  accept(texts) {
    if (typeof texts !== "object" || Symbol.iterator in texts) return undefined;
    const isLine = (line: string): boolean =>
      boundedText(longest.line).accept(line) !== undefined && !line.includes("\n");
    return Object.values(texts).every(isLine) ? Object.entries(texts) : undefined;
  },
  print: (all) =>
    all
      .filter(([, line]) => line.trim())
      .map((pair) => pair.join("="))
      .join("\n"),
});
