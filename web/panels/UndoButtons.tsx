import type { JSX } from "preact";
import { useCalculator, useStyle } from "./context.js";

export function UndoButtons(): JSX.Element {
  const calculator = useCalculator();
  const words = useStyle().words.page.picture;
  const { past, future } = calculator.history;
  return (
    <>
      <button
        type="button"
        disabled={past.value.length === 0}
        onClick={() => calculator.travel("undo")}
      >
        {words.undo}
      </button>
      <button
        type="button"
        disabled={future.value.length === 0}
        onClick={() => calculator.travel("redo")}
      >
        {words.redo}
      </button>
    </>
  );
}
