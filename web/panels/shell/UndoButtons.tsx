// The Undo and Redo buttons, and their keyboard shortcuts.
import type { JSX } from "preact";
import type { Stores } from "../../state/stores.js";
import { useStores, useStyle } from "../context.js";

/** Undoes or redoes one step, and brings up the tab on which the change can be seen. */
export function travel({ calculator, view }: Stores, direction: "undo" | "redo"): void {
  const before = calculator.intent.peek();
  calculator.dispatch({ type: direction });
  const { draft, homework } = calculator.intent.peek();
  if (draft !== before.draft) {
    if (view.tab.peek() === "practice") view.tab.value = view.firstTab;
  } else if (
    homework.attempt !== before.homework.attempt ||
    homework.problem !== before.homework.problem
  ) {
    if (view.tabs.includes("practice")) view.tab.value = "practice";
  }
}

/**
 * Recognises Ctrl+Z as undo, and Ctrl+Shift+Z and Ctrl+Y as redo. On a non-Latin keyboard layout it
 * goes by the physical key.
 */
export function directionOf(event: KeyboardEvent): "undo" | "redo" | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing) return undefined;
  const letter = (
    /^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "")
  ).toLowerCase();
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" && event.ctrlKey ? "redo" : undefined;
}

const arrows = {
  undo: "M7 3 3 7l4 4M3 7h8a4.5 4.5 0 0 1 0 9H8",
  redo: "m12 3 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h3",
};

/**
 * Draws Undo and Redo. They use `aria-disabled`, because a disabled button would lose the focus
 * after the last undo.
 */
export function UndoButtons(): JSX.Element {
  const stores = useStores();
  const { page } = useStyle().words;
  const { past, future } = stores.calculator.history.value;
  const steps = { undo: past.length, redo: future.length };
  return (
    <div class={past.length + future.length > 0 ? "history in-use" : "history"}>
      {(["undo", "redo"] as const).map((direction) => (
        <button
          key={direction}
          type="button"
          title={page[direction]}
          class={direction}
          aria-label={page[direction]}
          aria-disabled={steps[direction] === 0}
          onClick={() => travel(stores, direction)}
        >
          <svg viewBox="0 0 19 19" aria-hidden="true">
            <path d={arrows[direction]} />
          </svg>
        </button>
      ))}
    </div>
  );
}
