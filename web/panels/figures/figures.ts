// How any element that names a quantity opens its step.
import { idFromKey, keyOf } from "../../../lib/numbers/quantities.js";
import type { Result } from "../../state/analyser.js";
import type { View } from "../../state/view.js";

export function openStepAt(view: View, { target }: Event, result?: Result): void {
  if (!(target instanceof Element)) return;
  const trail = view.trail.peek();
  const inCard = target.closest(".step-card") !== null;
  const figure = target.closest("button[data-quantity]") ?? target.closest("[data-quantity]");
  const key = figure?.getAttribute("data-quantity");
  const whole = key && figure?.hasAttribute("data-whole") ? key : undefined;
  if (!figure || !key) {
    // A button that the card has just redrawn away is no longer inside it.
    if (!inCard && target.isConnected && !target.closest(".plot")) view.trail.value = undefined;
  } else if (!inCard || !trail) {
    const beside = figure.getAttribute("data-auxiliary");
    const auxiliary = beside ? { ...JSON.parse(beside), result } : undefined;
    view.trail.value =
      figure === trail?.anchor
        ? undefined
        : { ids: [idFromKey(key)], anchor: figure, whole, auxiliary };
  } else if (whole) {
    view.trail.value = { ...trail, whole };
  } else if (trail.ids.map(keyOf).at(-1) !== key) {
    view.trail.value = { ...trail, ids: [...trail.ids, idFromKey(key)] };
  }
}

const moves: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A table is one stop for the Tab key, and the arrow keys go from figure to figure within it. */
export function moveBetweenFigures(event: KeyboardEvent): void {
  const move = moves[event.key];
  const from = event.target;
  if (!move || !(from instanceof HTMLButtonElement)) return;
  const cell = from.closest("td");
  const rows = from.closest("table")?.rows;
  if (!cell || !rows) return;
  let [row, column] = [(cell.parentElement as HTMLTableRowElement).rowIndex, cell.cellIndex];
  for (;;) {
    [row, column] = [row + move[0], column + move[1]];
    const next = rows[row]?.cells[column];
    if (!next) return;
    const button = next.querySelector("button");
    if (!button) continue;
    event.preventDefault();
    from.tabIndex = -1;
    button.tabIndex = 0;
    button.focus();
    return;
  }
}
