// A tap straight after typing must act on what was typed. Some fields pass their text on only when
// they lose the focus, which a tap on a phone need not cause, and the core then takes a moment to
// answer. So such a tap is held back here, for every field and button, and made again afterwards.
import type { Calculator } from "../../state/calculator.js";
import { isAnyLoading } from "../../ui/useLoading.js";

const millisecondsBetweenLooks = 10;

const nextLook = (): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, millisecondsBetweenLooks));

const buttonOf = ({ target }: Event): HTMLElement | null => (target as Element).closest("button");

/** Other buttons only give commands, which the calculator keeps in order, or stop long work. */
const usesResults = (button: HTMLElement): boolean =>
  button.closest(".results, .editor, .exercise, .exports") !== null &&
  button.closest(".tabs, .working") === null;

/** Listens within `root`, and returns the way to stop. */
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

  // If the field lost the focus now, the page could move and the tap would miss its button.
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
