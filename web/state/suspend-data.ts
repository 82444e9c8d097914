// Encodes and decodes a student's attempt for SCORM's `cmi.suspend_data` field.
import { digest } from "../../lib/digest.js";
import { type ExerciseSettings, largestSeed } from "../../lib/options/exercise.js";
import type { Lesson } from "../../lib/options/lesson.js";
import type { Attempt } from "./attempt.js";

export interface Suspended {
  attempt: Attempt;
  /** Whether the stored data identifies its problem. Version 1 of the format does not. */
  namesProblem: boolean;
}

/** One variant of an exercise. `id` is a hash of everything that its correct answers depend on. */
export interface SetProblem extends ExerciseSettings {
  id: number;
}

/**
 * One question's stored state: the answer, how often it was checked, 1 if it is unedited since the
 * last check, and the mark (1 right, 0 wrong, −1 unmarked). Questions are identified by position,
 * because their names could exceed SCORM's limit of 4,096 characters.
 */
type Row = [answer: string, checks: number, stands: number, mark: number];

/**
 * Adds the problem's `id`. The hash leaves out the wording, so that rewording an exercise does not
 * discard students' attempts.
 */
export function identified(problem: ExerciseSettings, { inputs, given }: Lesson): SetProblem {
  const { seed, size, pattern, ask, vary } = problem;
  const problemData = vary ? [vary, inputs.text, inputs.formula, given] : [];
  return {
    ...problem,
    id: digest(JSON.stringify([seed, size, pattern, ask, inputs.level, ...problemData])),
  };
}

export function suspendData(
  { id, ask, seed }: SetProblem,
  { answers, checks, right, marks }: Attempt,
): string {
  const names = ask.length > 0 ? ask : Object.keys({ ...marks, ...answers });
  const rows = names.map((name): Row => {
    const { count = 0, stands = false } = checks?.[name] ?? {};
    return [answers[name] ?? "", count, Number(stands), marks ? Number(marks[name]) : -1];
  });
  return JSON.stringify({
    version: 3,
    problem: id,
    seed,
    ...(ask.length === 0 && { names }),
    rows,
    right,
  });
}

function attemptIn(rows: Row[], names: string[], right: number | null): Attempt {
  const byName = <T>(value: (row: Row) => T): Record<string, T> =>
    Object.fromEntries(rows.map((row, i) => [names[i], value(row)]));
  return {
    answers: byName(([answer]) => answer),
    checks: byName(([, count, stands]) => ({ count, stands: stands === 1 })),
    right,
    ...(rows.every((row) => row[3] >= 0) && { marks: byName((row) => row[3] === 1) }),
  };
}

/** Returns the variant number in a stored attempt. Versions 1 and 2 of the format have none. */
export function seedIn(text: string): number | undefined {
  try {
    const { seed } = JSON.parse(text);
    return Number.isInteger(seed) && seed >= 0 && seed <= largestSeed ? seed : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Decodes a stored attempt. Returns undefined if it is invalid or belongs to another problem, which
 * happens when an instructor replaces the SCORM package.
 */
export function suspendedIn(text: string, { id, ask }: SetProblem): Suspended | undefined {
  try {
    const { version, problem, names = ask, rows, answers, right } = JSON.parse(text);
    if (version !== 1 && !([2, 3].includes(version) && problem === id)) return undefined;
    const attempt: Attempt = version === 1 ? { answers, right } : attemptIn(rows, names, right);
    const answered = Object.entries(attempt.answers);
    const fits =
      answered.every(([name, answer]) => names.includes(name) && typeof answer === "string") &&
      (right === null || (Number.isInteger(right) && right >= 0 && right <= answered.length));
    return fits ? { attempt, namesProblem: version > 1 } : undefined;
  } catch {
    return undefined;
  }
}
