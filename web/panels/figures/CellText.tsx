import type { JSX } from "preact";
import { keyOf } from "../../../lib/numbers/quantities.js";
import type { Cell } from "../../../lib/tables/cells.js";
import { useLesson } from "../context.js";

/** A figure is a button that opens its step; see figures.ts. */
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
