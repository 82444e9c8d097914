// An attempt as a course stores it, in `cmi.suspend_data`.
import { keysOf } from "../../lib/keys.js";
import type { PracticeProblem } from "../../lib/options/practice.js";
import type { Attempt } from "./intent.js";

export interface Suspended {
  attempt: Attempt;
  /** Version 1 does not say which problem it belongs to. */
  namesProblem: boolean;
}

const nameOf = ({ seed, size, pattern, ask }: PracticeProblem): string =>
  [seed, size, pattern, ask.toSorted()].join(" ");

export const suspendData = (problem: PracticeProblem, { answers, right }: Attempt): string =>
  JSON.stringify({ version: 2, problem: nameOf(problem), answers, right });

/** Nothing for another problem's attempt: a course keeps that when its package is replaced. */
export function suspendedIn(text: string, problem: PracticeProblem): Suspended | undefined {
  try {
    const {
      version,
      problem: named,
      answers,
      right,
    }: Attempt & Record<string, unknown> = JSON.parse(text);
    const answered = keysOf(answers);
    const fits =
      answered.every((name) => problem.ask.includes(name) && typeof answers[name] === "string") &&
      (right === null || (Number.isInteger(right) && right >= 0 && right <= answered.length));
    const isOurs = version === 1 || (version === 2 && named === nameOf(problem));
    return fits && isOurs ? { attempt: { answers, right }, namesProblem: version > 1 } : undefined;
  } catch {
    return undefined;
  }
}
