// Holds the text of an input field until the field commits it.
import type { InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { useKeptSelection } from "./useKeptSelection.js";

interface Draft {
  /** The text that the user has typed but not yet committed, or undefined if there is none. */
  draft: string | undefined;
  discard(): void;
  field: InputHTMLAttributes<HTMLInputElement> & { "data-draft": string | undefined };
}

/**
 * Returns the props of a field that shows `value` until the user types in it. While it has
 * uncommitted text, Ctrl+Z undoes the typing and not the calculator's last command.
 */
export function useDraft(value: string): Draft {
  const [draft, setDraft] = useState<string>();
  return {
    draft,
    discard: () => setDraft(undefined),
    field: {
      ref: useKeptSelection(),
      value: draft ?? value,
      "data-draft": draft,
      autocomplete: "off",
      onInput: ({ currentTarget, inputType }) => {
        const isUndone = inputType === "historyUndo" && currentTarget.value === value;
        setDraft(isUndone ? undefined : currentTarget.value);
      },
    },
  };
}
