// What a row of the table of options holds.
import type { ReadOptions } from "../../wasm/workspace.js";
import type { Choices } from "../languages/style.js";
import { defaultProblem, type ExerciseSettings } from "./exercise.js";
import type { Inputs, Lesson } from "./lesson.js";
import { type SimulationChoices, usualSimulation } from "./simulation.js";
import type { ValueType } from "./values.js";

/** Where a lesson keeps an option's value. Its default is what `blankLesson` has there. */
export interface Place<Held> {
  get(lesson: Lesson): Held | null | undefined;
  set(lesson: Lesson, value: Held): Lesson;
}

export type Use = "command" | "library" | "lesson";

export interface Option<Given = unknown, Held = unknown> {
  type: ValueType<Given, Held>;
  /** An option without a place is only checked, and the library's call reads it. */
  place?: Place<Held>;
  /** By default, an option with a place has all three uses, and any other is not for lessons. */
  only?: readonly Use[];
  /** What stands for the value in the help. A flag without this is a switch. */
  value?: string;
  help?: string;
  section?: "reading" | "exercise" | "simulation";
  /** The command reads the file that is named, and passes its bytes. */
  isFile?: true;
  /** The option means nothing without a table. */
  needsTable?: true;
  /** The option means nothing without one of these others. */
  needs?: readonly string[];
  /** The command would pass it over beside one of these. */
  yieldsTo?: readonly string[];
  /** The option is refused beside one of these others, in every use. */
  conflicts?: readonly string[];
  /** A lesson states it even at its default, which depends on the reader. */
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
