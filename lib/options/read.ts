// Parses and validates options from the command, the library or a lesson, and applies them to a
// `Lesson`.
import { OptionError } from "../issue.js";
import { type ExerciseSettings, sizeRange } from "./exercise.js";
import { blankLesson, type Lesson } from "./lesson.js";
import type { Use } from "./option.js";
import { populationIn } from "./simulation.js";
import { optionsFor, spelt } from "./table.js";

type Values = Partial<Record<string, unknown>>;

function shown(value: unknown): string {
  if (typeof value === "string") return `; not ${JSON.stringify(value.slice(0, 60))}`;
  const isNames = Array.isArray(value) && value.every((item) => typeof item === "string");
  return isNames ? shown(value.join()) : "";
}

/**
 * Converts the text of flags or lesson fields to the typed values that a caller of the library
 * would pass. For example, "2,5" becomes [2, 5].
 */
export function parseOptions(texts: Partial<Record<string, string>>, use: Use): Values {
  return Object.fromEntries(
    optionsFor(use).flatMap(([name, { type }]) => {
      const text = texts[name];
      return text === undefined ? [] : [[spelt(name, use), type.parse(text)]];
    }),
  );
}

function checkSize({ vary, size }: ExerciseSettings): void {
  if (size === null || vary === "rows") return;
  if (vary) throw new OptionError("size is for a sample, so vary must be rows");
  if (size < sizeRange.least || size > sizeRange.most)
    throw new OptionError(`size takes a whole number from ${sizeRange.least} to ${sizeRange.most}`);
}

/**
 * Validates every option, and returns the `Lesson` that they describe. Throws an `OptionError` for
 * the first invalid option.
 */
export function applyOptions(values: Values, use: Use): Lesson {
  if (typeof values !== "object" || values === null || Array.isArray(values))
    throw new OptionError("options must be an object, such as { formula: 'y ~ x' }");
  const rows = new Map(optionsFor(use).map(([name, row]) => [spelt(name, use), row]));
  const has = (name: string): boolean => (values[name] ?? null) !== null;
  const stray = Object.keys(values).find((name) => has(name) && !rows.has(name));
  if (stray !== undefined)
    throw new OptionError(
      `${stray} is not an option. The options are ${[...rows.keys()].join(", ")}`,
    );

  let lesson = blankLesson;
  for (const [name, { type, place, conflicts }] of rows) {
    if (!has(name)) continue;
    const held = type.accept(values[name]);
    if (held === undefined)
      throw new OptionError(`${name} takes ${type.takes}${shown(values[name])}`);
    const rival = conflicts?.find(has);
    if (rival) throw new OptionError(`${name} cannot go with ${rival}`);
    lesson = place?.set(lesson, held) ?? lesson;
  }
  if (lesson.practice) checkSize(lesson.practice);
  const { simulation } = lesson.inputs;
  if (
    simulation &&
    simulation.method !== "population" &&
    Object.keys(populationIn(simulation)).length > 0
  )
    throw new OptionError("simulate must be population, since one is described");
  return lesson;
}
