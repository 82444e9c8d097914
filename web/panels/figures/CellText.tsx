// Draws the text of one table cell or figure.
import type { JSX } from "preact";
import { keyOf } from "../../../lib/numbers/quantities.js";
import type { Cell } from "../../../lib/tables/cells.js";
import { useLesson } from "../context.js";

/**
 * Draws a figure as a button that opens its worked step, if the lesson shows steps. The click is
 * handled in figures.ts.
 */
export function CellText({ cell, tabIndex }: { cell: Cell; tabIndex?: number }): JSX.Element {
  const showsSteps = useLesson().panels.includes("steps");
  const text = cell.brief ?? cell.text;
  if (!cell.quantity || !showsSteps) return <>{text}</>;
  return (
    <button
      type="button"
      class="figure"
      tabIndex={tabIndex}
      aria-haspopup="dialog"
      aria-label={cell.reason}
      title={cell.reason}
      data-quantity={keyOf(cell.quantity)}
      data-auxiliary={cell.auxiliary && JSON.stringify(cell.auxiliary)}
    >
      {text}
    </button>
  );
}
