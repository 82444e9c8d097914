import type { PracticeProblem } from "../../../lib/options/practice.js";

/** What each part of the editor gets. Changes in a row that share a `run` are one step of undo. */
export interface Writing {
  problem: PracticeProblem;
  write(changes: Partial<PracticeProblem>, run?: string): void;
}

export function withText(
  texts: PracticeProblem["units"] = [],
  name: string,
  text: string,
): [string, string][] {
  const others = texts.filter(([each]) => each !== name);
  return text === "" ? others : [...others, [name, text]];
}
