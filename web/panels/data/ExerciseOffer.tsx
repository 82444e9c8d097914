// Notices that pasted text is an exercise or a program's printout, and not a table of data.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { nameOfProgram } from "../../../lib/options/programs.js";
import { useDispatch, useStyle, useView } from "../context.js";
import { RefusalText } from "../issues/RefusalText.js";
import { useReply } from "../useReply.js";

/**
 * Offers to solve the pasted text as an exercise without data. No fit is shown meanwhile, because a
 * printout can be misread as a table.
 */
export function ExerciseOffer({ text }: { text: string }): JSX.Element | null {
  const dispatch = useDispatch();
  const view = useView();
  const words = useStyle().words.page.offer;
  const [isDeclined, setDeclined] = useState(false);
  const program = useReply("recognise", { text })?.reply;
  const isOffered = Boolean(program) && !isDeclined;
  useLayoutEffect(() => {
    view.offersExercise.value = isOffered;
    return () => {
      view.offersExercise.value = false;
    };
  }, [view, isOffered]);
  if (!program || !isOffered) return null;
  return (
    <div class="offer" role="status">
      <p class="notice">
        <RefusalText issue={{ code: "notATable", program: nameOfProgram(program) }} />
      </p>
      <div class="buttons">
        <button type="button" onClick={() => dispatch({ type: "give", given: text })}>
          {words.solve}
        </button>
        <button type="button" class="link" onClick={() => setDeclined(true)}>
          {words.decline}
        </button>
      </div>
    </div>
  );
}
