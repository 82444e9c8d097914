// A section that folds and unfolds.
import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { useEffect, useState } from "preact/hooks";

interface Props {
  title: string;
  /** Whether the section starts open. It also opens if this later becomes true. */
  startsOpen?: boolean;
  /**
   * The set in which the section records, under `name`, that it is open. It then comes back open
   * after it has been removed from the page.
   */
  memory?: { opened: Set<string>; name: string };
  children: ComponentChildren;
}

/**
 * A folding section. Its content is rendered only while it is open, so a closed section costs
 * nothing.
 */
export function Disclosure({ title, startsOpen = false, memory, children }: Props): JSX.Element {
  const [open, setOpen] = useState(startsOpen || Boolean(memory?.opened.has(memory.name)));
  useEffect(() => {
    if (startsOpen) setOpen(true);
  }, [startsOpen]);
  const onToggle = ({ currentTarget }: TargetedEvent<HTMLDetailsElement>): void => {
    setOpen(currentTarget.open);
    memory?.opened[currentTarget.open ? "add" : "delete"](memory.name);
  };
  return (
    <details open={open} onToggle={onToggle}>
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}
