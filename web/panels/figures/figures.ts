// Handles clicks and arrow keys on figures. A click on any element with a `data-quantity` attribute
// opens that quantity's worked step.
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
    // A click on anything but a number or a plot closes the open card of a worked step. A target
    // that has left the DOM does not count, because it may be a button of the card that the click
    // removed.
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

type Move = [rows: number, columns: number];

const moves: Record<string, Move> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Finds the next button of a table in the direction of `move`, passing over cells without one. */
function nextInTable(from: Element, [down, across]: Move): HTMLButtonElement | undefined {
  const cell = from.closest<HTMLTableCellElement>("td, th");
  const rows = from.closest("table")?.rows;
  if (!cell || !rows) return undefined;
  let [row, column] = [(cell.parentElement as HTMLTableRowElement).rowIndex, cell.cellIndex];
  for (;;) {
    [row, column] = [row + down, column + across];
    const next = rows[row]?.cells[column];
    if (!next) return undefined;
    const button = next.querySelector("button");
    if (button) return button;
  }
}

/**
 * Given the button of a headline number, such as the value of R², returns the button of its label,
 * and the other way round. The nth label belongs to the nth number.
 */
function partnerOf(from: Element): HTMLButtonElement | undefined {
  const group = from.closest("[data-labelled]");
  const [own = [], other = []] = (
    from.matches(".term") ? [".term", ".figure"] : [".figure", ".term"]
  ).map((selector) => [...(group?.querySelectorAll<HTMLButtonElement>(selector) ?? [])]);
  return other[own.indexOf(from as HTMLButtonElement)];
}

/**
 * Lets the arrow keys move among the figures and terms of a table, and between a headline figure
 * and its label. A table then needs only one stop for the Tab key, and a label needs none.
 */
export function moveBetweenFigures(event: KeyboardEvent): void {
  const move = moves[event.key];
  const from = event.target;
  if (!move || !(from instanceof HTMLButtonElement) || !from.closest(".results")) return;
  const button = nextInTable(from, move) ?? (move[0] === 0 ? undefined : partnerOf(from));
  if (!button) return;
  event.preventDefault();
  from.tabIndex = -1;
  button.tabIndex = 0;
  button.focus();
}
