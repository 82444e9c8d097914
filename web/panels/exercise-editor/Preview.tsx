// The preview of an exercise inside the editor.
import type { JSX } from "preact";
import { useReducer } from "preact/hooks";
import type { Posed } from "../../../lib/exercise/variant.js";
import { attempted, freshAttempt } from "../../state/attempt.js";
import { Activity } from "../exercise/Activity.js";

/**
 * Lets the author try the exercise. The attempt is not saved or undone with the rest of the work,
 * and ends when the exercise changes.
 */
export function Preview({ posed }: { posed: Posed }): JSX.Element {
  const [attempt, onAttempt] = useReducer(attempted, freshAttempt);
  return <Activity posed={posed} attempt={attempt} onAttempt={onAttempt} />;
}
