// Makes a tap that comes straight after typing act on what was typed. Some fields commit their text
// only when they lose the focus, which a tap on a phone may not cause, and the core then needs a
// moment to answer. Such a tap is therefore held back, and repeated once the results are current.
import type { Calculator } from "../../state/calculator.js";
import { isAnyLoading } from "../../ui/useLoading.js";

const millisecondsBetweenLooks = 10;

const nextLook = (): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, millisecondsBetweenLooks));

const buttonOf = ({ target }: Event): HTMLElement | null => (target as Element).closest("button");

/**
 * Returns whether a button acts on the results, and so must wait for them. The other buttons only
 * stop long work, or give commands that the calculator already keeps in order.
 */
const usesResults = (button: HTMLElement): boolean =>
  button.closest(".results, .editor, .exercise, .exports") !== null &&
  button.closest(".tabs, .working") === null;

/** Starts holding back clicks inside `root`, and returns a function that stops doing so. */
export function holdClicksAfterTyping(root: HTMLElement, calculator: Calculator): () => void {
  let typings = 0;
  let settledTypings = 0;
  let settling = Promise.resolve();
  let isRepeating = false;

  const noteTyping = (): void => {
    const typing = ++typings;
    settling = (async () => {
      do await nextLook();
      while (root.isConnected && typing === typings && (calculator.busy.peek() || isAnyLoading()));
      if (typing === typings) settledTypings = typing;
    })();
  };
  const settled = async (): Promise<void> => {
    while (settledTypings < typings) await settling;
  };
  const fieldWithDraft = (): HTMLElement | null => root.querySelector("[data-draft]:focus");

  // The field keeps the focus during the press, because committing its text could shift the page
  // and make the tap miss its button.
  const onMouseDown = (event: Event): void => {
    if (buttonOf(event) && fieldWithDraft()) event.preventDefault();
  };
  const onFocusOut = ({ target }: Event): void => {
    if ((target as Element).matches("[data-draft]")) noteTyping();
  };
  const onKeyDown = (event: Event): void => {
    if ((event as KeyboardEvent).key === "Enter") onFocusOut(event);
  };
  const onClick = (event: Event): void => {
    const button = buttonOf(event);
    if (!button || isRepeating) return;
    const field = fieldWithDraft();
    if (field) {
      field.blur();
      button.focus();
    }
    const waitsForResults = usesResults(button) && settledTypings < typings;
    if (!field && !waitsForResults) return;
    event.preventDefault();
    event.stopPropagation();
    void (waitsForResults ? settled() : nextLook()).then(() => {
      isRepeating = true;
      button.click();
      isRepeating = false;
    });
  };

  const listening = new AbortController();
  const listeners = {
    input: noteTyping,
    focusout: onFocusOut,
    keydown: onKeyDown,
    mousedown: onMouseDown,
    click: onClick,
  };
  for (const [type, listener] of Object.entries(listeners))
    root.addEventListener(type, listener, { capture: true, signal: listening.signal });
  return () => listening.abort();
}
