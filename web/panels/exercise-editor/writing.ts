// The type and the helper with which the parts of the exercise editor change an exercise.
import type { ExerciseSettings } from "../../../lib/options/exercise.js";

/**
 * The exercise that is being edited, and the function that changes it. Consecutive changes with the
 * same `run` are undone together.
 */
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
