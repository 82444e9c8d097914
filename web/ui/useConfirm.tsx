// Asks the user to confirm an action, inside the page.
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Question {
  text: string;
  yes: string;
  no: string;
}

interface Asked extends Question {
  run(): void;
}

function Prompt({ asked, onClose }: { asked: Asked; onClose(): void }): JSX.Element {
  const id = useId();
  const refusal = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const root = refusal.current?.getRootNode() as Document | undefined;
    const opener = root?.activeElement as HTMLElement | null;
    refusal.current?.focus();
    return () => opener?.focus();
  }, []);
  const agree = ({ detail }: MouseEvent): void => {
    // The second click of a double click is ignored, because it was aimed at the button that raised
    // the question.
    if (detail > 1) return;
    onClose();
    asked.run();
  };
  return (
    <div
      class="confirm"
      role="alertdialog"
      aria-labelledby={id}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <p id={id}>{asked.text}</p>
      <div class="buttons">
        <button type="button" ref={refusal} onClick={({ detail }) => detail <= 1 && onClose()}>
          {asked.no}
        </button>
        <button type="button" onClick={agree}>
          {asked.yes}
        </button>
      </div>
    </div>
  );
}

/**
 * Returns a function that runs an action once the user has confirmed it, and the element that asks.
 * If the question is false, the action runs at once. The browser's own `confirm()` is not used,
 * because a sandboxed frame may not call it.
 */
export function useConfirm(): [
  (question: Question | false, run: () => void) => void,
  JSX.Element | undefined,
] {
  const [asked, setAsked] = useState<Asked>();
  return [
    (question, run) => {
      setAsked(question ? { ...question, run } : undefined);
      if (!question) run();
    },
    asked && <Prompt asked={asked} onClose={() => setAsked(undefined)} />,
  ];
}
