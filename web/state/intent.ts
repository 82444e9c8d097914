// `Intent` is everything that the user has entered or chosen, as one immutable value. Only the
// reducer makes a new one.
import type { FileChoices, FileFacts } from "../../lib/input/content.js";
import { type Choices, languages } from "../../lib/languages/style.js";
import { defaultProblem, type ExerciseSettings } from "../../lib/options/exercise.js";
import { type Inputs, type Lesson, solvedIn } from "../../lib/options/lesson.js";
import type { Outline } from "../../wasm/workspace.js";
import type { FormulaPolicy, Source, Survey } from "../engine/survey.js";
import { type Attempt, freshAttempt } from "./attempt.js";

/**
 * The inputs from which a result is computed. After the table changes, two things may be undecided
 * until the worker has parsed it: which formula applies, and the new numbers of the excluded rows.
 */
export interface Draft {
  inputs: Inputs;
  policy: FormulaPolicy;
  /** The table on which the formula and the excluded rows were chosen, if it has changed since. */
  basis: Source | null;
  /**
   * The response and terms that the user last chose with the menu and checkboxes. Those controls
   * show this value until the worker has parsed the new formula.
   */
  picked?: Outline;
}

/**
 * The file that the table came from. It is kept so that it can be read again with another sheet or
 * encoding.
 */
export interface OpenedFile extends FileFacts {
  file: Blob;
  choices: FileChoices;
}

/**
 * The state of the exercise without data and of the practice problem. Neither changes the user's
 * table.
 */
export interface Homework {
  withoutData: boolean;
  given: string;
  problem: ExerciseSettings;
  attempt: Attempt;
  /** The attempts made under other student names, keyed by variant number. */
  otherAttempts?: Record<number, Attempt>;
  /** The exercise that an instructor is writing in the editor, on the table or the given values. */
  written?: ExerciseSettings | undefined;
}

export interface Intent {
  draft: Draft;
  file: OpenedFile | null;
  /**
   * An empty object that is replaced whenever row numbers may have come to refer to different
   * observations. Code that remembers a row number compares it by identity to detect that.
   */
  numbering: object;
  /** The rows that were excluded in the previous table, if the last command replaced the table. */
  excludedBefore: number[];
  homework: Homework;
  choices: Choices;
}

/**
 * Records the current language's decimal mark in the inputs, unless one is recorded already.
 * Switching language later then cannot change how the data is read.
 */
export function enteredIn(inputs: Inputs, { language }: Choices): Inputs {
  return { ...inputs, reading: { usualMark: languages[language].usualMark, ...inputs.reading } };
}

export function intentOf(lesson: Lesson): Intent {
  const { inputs, choices, practice } = lesson;
  const given = solvedIn(lesson);
  return {
    draft: { inputs: enteredIn(inputs, choices), policy: "keep", basis: null },
    file: null,
    numbering: {},
    excludedBefore: [],
    homework: {
      withoutData: given !== null,
      given: given ?? "",
      problem: practice ?? defaultProblem,
      attempt: freshAttempt,
    },
    choices,
  };
}

/**
 * Returns whether the worker has yet to decide which formula and which excluded rows apply to the
 * table, as after the table has been edited or replaced.
 */
export const isOpen = ({ policy, basis }: Draft): boolean => policy !== "keep" || basis !== null;

/**
 * Returns the inputs with the formula and excluded rows that the worker chose for their table,
 * which are in `survey`. If the table could not be read, those two stay undecided.
 */
export function settled({ inputs, policy, basis }: Draft, survey: Survey | undefined): Draft {
  if (!survey?.excluded) return { inputs, policy, basis };
  const { outline, formulaWas, excluded } = survey;
  // While the user is being asked for the response, the previous table's formula must not be shown
  // or shared.
  const awaitsResponse = policy !== "keep" && survey.issue?.code === "unknownResponse";
  const kept = awaitsResponse ? "" : inputs.formula;
  const formula = outline && formulaWas ? outline.formula : kept;
  // A default formula is chosen afresh whenever the table changes, until the user edits it.
  const found = formulaWas === "replaced" ? "replace" : "keep";
  return {
    inputs: { ...inputs, formula, excluded },
    policy: outline ? found : policy,
    basis: null,
  };
}
