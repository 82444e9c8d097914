// The type of one entry in the table of options (table.ts), and accessors for the places where a
// `Lesson` stores option values.
import type { ReadOptions } from "../../wasm/workspace.js";
import type { Choices } from "../languages/style.js";
import { defaultProblem, type ExerciseSettings } from "./exercise.js";
import type { Inputs, Lesson } from "./lesson.js";
import { type SimulationChoices, usualSimulation } from "./simulation.js";
import type { ValueType } from "./values.js";

/**
 * A getter and an immutable setter for the part of a `Lesson` that stores one option. The option's
 * default is the value that `blankLesson` has in that part.
 */
export interface Place<Held> {
  get(lesson: Lesson): Held | null | undefined;
  set(lesson: Lesson, value: Held): Lesson;
}

export type Use = "command" | "library" | "lesson";

export interface Option<Given = unknown, Held = unknown> {
  type: ValueType<Given, Held>;
  /**
   * Where a `Lesson` stores the value. An option without a place is only validated, and the library
   * function reads it directly from its options.
   */
  place?: Place<Held>;
  /**
   * The interfaces that accept the option. By default these are the command and the library, and
   * also lessons if the option has a `place`.
   */
  only?: readonly Use[];
  /**
   * The placeholder for the option's value in the help, such as FILE. A flag without a placeholder
   * takes no value.
   */
  value?: string;
  help?: string;
  section?: "reading" | "exercise" | "simulation";
  /**
   * If true, the flag's value is a file name, and the command passes that file's bytes to the
   * library.
   */
  isFile?: true;
  /** If true, the command rejects the flag when no data table is read, as with `--given`. */
  needsTable?: true;
  /** The command rejects the flag unless at least one of the flags listed here is also given. */
  needs?: readonly string[];
  /**
   * The flags that would cause this flag to be ignored. The command rejects such a combination as a
   * usage error.
   */
  yieldsTo?: readonly string[];
  /**
   * The options that cannot be combined with this one. The rule applies to the command, the library
   * and lessons alike.
   */
  conflicts?: readonly string[];
  /**
   * If true, a lesson records the option even at its default value. The language needs this,
   * because its default depends on the visitor's browser.
   */
  alwaysStated?: true;
}

type Fields<Part> = <Key extends keyof Part>(key: Key) => Place<NonNullable<Part[Key]>>;

function within<Part extends object>(part: Place<Part>, usual?: Part): Fields<Part> {
  return (key) => ({
    get: (lesson) => part.get(lesson)?.[key] ?? undefined,
    set: (lesson, value) =>
      part.set(lesson, { ...(part.get(lesson) ?? usual), [key]: value } as Part),
  });
}

export const inLesson = within<Lesson>({ get: (lesson) => lesson, set: (_, lesson) => lesson });
export const inInputs = within<Inputs>(inLesson("inputs"));
export const inReading = within<ReadOptions>(inInputs("reading"));
export const inChoices = within<Choices>(inLesson("choices"));
export const inProblem = within<ExerciseSettings>(inLesson("practice"), defaultProblem);
export const inSimulation = within<SimulationChoices>(inInputs("simulation"), usualSimulation);
