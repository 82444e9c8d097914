// A statistical term on the page, which opens its entry in the glossary.
import type { ComponentChildren, JSX } from "preact";
import type { Lookup } from "../../../lib/glossary/headings.js";
import { useHasGlossary, useView } from "../context.js";

interface Props {
  /** What the term stands for. If it is undefined, the children are drawn as plain text. */
  of: Lookup | Lookup["concept"] | undefined;
  /** Pass −1 where the arrow keys lead to the term, so that it is not a stop for the Tab key. */
  tabIndex?: number;
  children: ComponentChildren;
}

export function Term({ of, tabIndex, children }: Props): JSX.Element {
  const { glossary } = useView();
  if (!useHasGlossary() || !of) return <>{children}</>;
  const lookup = typeof of === "string" ? { concept: of } : of;
  const toggle = (anchor: Element): void => {
    glossary.value = glossary.peek()?.anchor === anchor ? undefined : { pages: [lookup], anchor };
  };
  return (
    <button
      type="button"
      class="term"
      tabIndex={tabIndex}
      aria-haspopup="dialog"
      onClick={({ currentTarget }) => toggle(currentTarget)}
    >
      {children}
    </button>
  );
}
