// All that the user has asked for, as one immutable value. Only the reducer makes a new one.
import type { FileChoices, FileFacts } from "../../lib/input/content.js";
import { type Choices, languages } from "../../lib/languages/style.js";
import { defaultProblem, type ExerciseSettings } from "../../lib/options/exercise.js";
import { type Inputs, type Lesson, solvedIn } from "../../lib/options/lesson.js";
import type { Outline } from "../../wasm/workspace.js";
import type { FormulaPolicy, Source, Survey } from "../engine/survey.js";
import { type Attempt, freshAttempt } from "./attempt.js";

/**
 * What a result answers. It may leave two things open for the survey of its table to settle: which
 * formula applies, and where the excluded rows now stand.
 */
export interface Draft {
  inputs: Inputs;
  policy: FormulaPolicy;
  /** The table on which the formula and the excluded rows were chosen, if it has changed since. */
  basis: Source | null;
  /** What the pickers show until the survey arrives, if they wrote the formula. */
  picked?: Outline;
}

/** The file that the text came from, kept so that it can be read again in another way. */
export interface OpenedFile extends FileFacts {
  file: Blob;
  choices: FileChoices;
}

/** The exercise without data, and the practice problem. Neither touches the reader's table. */
export interface Homework {
  withoutData: boolean;
  given: string;
  problem: ExerciseSettings;
  attempt: Attempt;
  /** The attempts that were made under other names, by the numbers of their variants. */
  otherAttempts?: Record<number, Attempt>;
  /** What has been written in the editor, about the table or the given values. */
  written?: ExerciseSettings | undefined;
}

export interface Intent {
  draft: Draft;
  file: OpenedFile | null;
  /** The same object for as long as a row's number names the same observation. */
  numbering: object;
  /** The rows that were excluded until the last change replaced the table. */
  excludedBefore: number[];
  homework: Homework;
  choices: Choices;
}

/** Data keeps the decimal mark of the language that it was entered in, whatever is chosen later. */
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

export const isOpen = ({ policy, basis }: Draft): boolean => policy !== "keep" || basis !== null;

/** The draft with what its survey found written in. An unreadable table settles nothing. */
export function settled({ inputs, policy, basis }: Draft, survey: Survey | undefined): Draft {
  if (!survey?.excluded) return { inputs, policy, basis };
  const { outline, formulaWas, excluded } = survey;
  // While the response is in question, the last table's formula must not be shown or shared.
  const awaitsResponse = policy !== "keep" && survey.issue?.code === "unknownResponse";
  const kept = awaitsResponse ? "" : inputs.formula;
  const formula = outline && formulaWas ? outline.formula : kept;
  // A formula that we chose goes on following the table, until the user changes it.
  const found = formulaWas === "replaced" ? "replace" : "keep";
  return {
    inputs: { ...inputs, formula, excluded },
    policy: outline ? found : policy,
    basis: null,
  };
}
