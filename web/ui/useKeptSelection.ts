// Keeps an input's text selected when the program rewrites that text.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Returns a ref for a field whose value a late reply may rewrite. If all its text was selected, it
 * is selected again. Otherwise what the user types to replace the text would be appended to it.
 */
export function useKeptSelection(): RefObject<HTMLInputElement | null> {
  const field = useRef<HTMLInputElement>(null);
  const input = field.current;
  const selected =
    input?.matches(":focus") &&
    input.selectionStart === 0 &&
    input.selectionEnd === input.value.length
      ? input.value
      : undefined;
  useLayoutEffect(() => {
    if (selected !== undefined && selected !== input?.value) input?.select();
  });
  return field;
}
