// An attempt as a course stores it, in `cmi.suspend_data`.
import { digest } from "../../lib/digest.js";
import { type ExerciseSettings, largestSeed } from "../../lib/options/exercise.js";
import type { Lesson } from "../../lib/options/lesson.js";
import type { Attempt } from "./attempt.js";

export interface Suspended {
  attempt: Attempt;
  /** Version 1 does not say which problem it belongs to. */
  namesProblem: boolean;
}

/** A variant, and a number that stands for all that its answers depend on. */
export interface SetProblem extends ExerciseSettings {
  id: number;
}

/** Questions go by their places, since their names could pass the limit of 4,096 characters. */
type Row = [answer: string, checks: number, stands: number, mark: number];

/** An exercise keeps its attempts when only its words change. */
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

/** The variant that an attempt was begun with. Versions 1 and 2 do not say. */
export function seedIn(text: string): number | undefined {
  try {
    const { seed } = JSON.parse(text);
    return Number.isInteger(seed) && seed >= 0 && seed <= largestSeed ? seed : undefined;
  } catch {
    return undefined;
  }
}

/** Nothing for another problem's attempt: a course keeps that when its package is replaced. */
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
