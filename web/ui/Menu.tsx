// A drop-down menu.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/**
 * A menu that floats over the page. It closes on Escape, on a press outside it, and on a click on
 * any element inside it that has `data-closes`.
 */
export function Menu({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  const box = useRef<HTMLDetailsElement>(null);
  const [open, setOpen] = useState(false);
  useEffect(() => {
    const dismiss = (event: Event): void => {
      const details = box.current;
      if (!details?.open) return;
      const escaped = event instanceof KeyboardEvent && event.key === "Escape";
      if (escaped) details.querySelector("summary")?.focus();
      if (escaped || !event.composedPath().includes(details)) details.open = false;
    };
    const listening = new AbortController();
    for (const type of ["pointerdown", "keydown"]) {
      document.addEventListener(type, dismiss, { signal: listening.signal, capture: true });
    }
    const choose = ({ target }: Event): void => {
      if (!box.current || !(target as Element).closest("[data-closes]")) return;
      box.current.querySelector("summary")?.focus();
      box.current.open = false;
    };
    box.current?.addEventListener("click", choose, listening);
    return () => listening.abort();
  }, []);
  return (
    <details class="menu" ref={box} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {open && <div class="card">{children}</div>}
    </details>
  );
}
