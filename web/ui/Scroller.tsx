// A horizontally scrolling box.
import type { ComponentChildren, JSX } from "preact";

/**
 * A box in which wide content scrolls instead of widening the page. The keyboard can scroll it too.
 */
export function Scroller(props: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls only a focusable box.
    <section class="scroller" aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}
