// The button that adopts a suggested model.
import type { JSX } from "preact";
import type { Inputs } from "../../../lib/options/lesson.js";
import { useDispatch, useLesson, useResult, useStyle } from "../context.js";

interface Props {
  formula: string;
  /** Other inputs to change together with the formula. */
  changes?: Partial<Inputs>;
}

/**
 * A button that makes `formula` the current model. It is not drawn if the lesson does not let the
 * user change the model.
 */
export function UseModel({ formula, changes }: Props): JSX.Element | null {
  const dispatch = useDispatch();
  const words = useStyle().words.families;
  const isInUse = useResult()?.fit?.report.formula === formula;
  if (!useLesson().panels.includes("model")) return null;
  return (
    <button
      type="button"
      class="use"
      aria-label={`${isInUse ? words.inUse : words.use}: ${formula}`}
      aria-disabled={isInUse}
      onClick={() => isInUse || dispatch({ type: "set", changes: { formula, ...changes } })}
    >
      {isInUse ? words.inUse : words.use}
    </button>
  );
}
