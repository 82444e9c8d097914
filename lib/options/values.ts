// The basic types of option value, such as numbers, names and lists, each with its parser and
// validator.
import { keysOf } from "../keys.js";

/**
 * Describes how one type of option value is parsed, validated and printed. `Given` is the form that
 * a caller of the library passes, and `Held` is the form that a `Lesson` stores.
 */
export interface ValueType<Given, Held = Given> {
  /**
   * A description of the valid values for error messages. It completes the sentence "The option
   * takes …".
   */
  takes: string;
  /**
   * Converts the text of a flag or a lesson field to the value that a caller of the library would
   * pass. It does not validate that value; `accept` does.
   */
  parse(text: string): unknown;
  /**
   * Validates a value and returns it in its stored form. Returns undefined if the value is invalid.
   */
  accept(value: Given): Held | undefined;
  /**
   * Returns the value as the text of a lesson field. If the text is empty, the field is omitted.
   */
  print(value: Held): string;
  /**
   * The separator with which the values of a repeated flag are joined. With ",",
   * `--exclude 2 --exclude 5` means `--exclude 2,5`.
   */
  separator?: string;
}

const asItIs = (value: string): string => value;

/** Returns a value type that validates a value with `isValid` and stores it unchanged. */
export function checked<Value>(
  takes: string,
  isValid: (value: Value) => boolean,
  parse: (text: string) => unknown = asItIs,
): ValueType<Value> {
  return { takes, parse, accept: (value) => (isValid(value) ? value : undefined), print: String };
}

export const anyText = checked<string>("text", (value) => typeof value === "string");

export const text = (takes: string): ValueType<string> =>
  checked(takes, (value) => typeof value === "string" && value.trim() !== "");

export const wholeNumber = (least: number, most: number): ValueType<number> =>
  checked(
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && value >= least && value <= most,
    Number,
  );

export const yesOrNo: ValueType<boolean> = {
  ...checked<boolean>(
    "yes or no (in a program, the boolean true or false)",
    (value) => typeof value === "boolean",
  ),
  parse: (word) => (word === "yes" || word === "no" ? word === "yes" : word),
  print: (value) => (value ? "yes" : "no"),
};

export const oneOf = <const Name extends string>(names: readonly Name[]): ValueType<Name> =>
  checked(`one of ${names.join(", ")}`, (value) => names.includes(value));

/**
 * Returns a value type that accepts a key of `table` and stores the corresponding value. For
 * example, "two-sided" may be stored as "twoSided".
 */
export function named<const Table extends Record<string, string>>(
  table: Table,
): ValueType<keyof Table & string, Table[keyof Table]> {
  const names = keysOf(table);
  return {
    takes: oneOf(names).takes,
    parse: asItIs,
    accept: (name) => (names.includes(name) ? table[name] : undefined),
    print: (value) => names.find((name) => table[name] === value) ?? "",
  };
}

export function listOf<Item>(item: ValueType<Item>): ValueType<Item[]> {
  return {
    takes: `${item.takes}, or a list of them`,
    separator: ",",
    parse: (list) =>
      list
        .split(",")
        .map((each) => each.trim())
        .filter(Boolean)
        .map(item.parse),
    accept: (list) =>
      Array.isArray(list) && list.every((each) => item.accept(each) !== undefined)
        ? list
        : undefined,
    print: (list) => list.map(item.print).join(),
  };
}
