import type { JSX } from "preact";
import { useReducer } from "preact/hooks";
import type { Posed } from "../../../lib/exercise/variant.js";
import { attempted, freshAttempt } from "../../state/attempt.js";
import { Activity } from "../exercise/Activity.js";

/** An attempt that is no part of the work, and lasts until the exercise changes. */
export function Preview({ posed }: { posed: Posed }): JSX.Element {
  const [attempt, onAttempt] = useReducer(attempted, freshAttempt);
  return <Activity posed={posed} attempt={attempt} onAttempt={onAttempt} />;
}
