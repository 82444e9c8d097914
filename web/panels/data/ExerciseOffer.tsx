import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { nameOfProgram } from "../../../lib/options/programs.js";
import { useDispatch, useStyle, useView } from "../context.js";
import { RefusalText } from "../issues/RefusalText.js";
import { useReply } from "../useReply.js";

/** A printout can pass for a table, so while this is on offer there is no fit of it. */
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
