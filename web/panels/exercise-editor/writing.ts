import type { ExerciseSettings } from "../../../lib/options/exercise.js";

/** What each part of the editor gets. Changes in a row that share a `run` are one step of undo. */
export interface Writing {
  problem: ExerciseSettings;
  write(changes: Partial<ExerciseSettings>, run?: string): void;
}

export function withText(
  texts: ExerciseSettings["units"] = [],
  name: string,
  text: string,
): [string, string][] {
  const others = texts.filter(([each]) => each !== name);
  return text === "" ? others : [...others, [name, text]];
}
