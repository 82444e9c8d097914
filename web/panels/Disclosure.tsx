import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

interface Props {
  title: string;
  startsOpen?: boolean;
  children: ComponentChildren;
}

/** Its content exists only while it is open, so that a closed one costs no computation. */
export function Disclosure({ title, startsOpen = false, children }: Props): JSX.Element {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}
