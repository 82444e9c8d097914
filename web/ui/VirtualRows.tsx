// Virtual scrolling for long tables, in which only the rows in view are drawn.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

const pixelsPerRow = 30;
// The greatest height of the scrolled area, in pixels. Firefox cannot lay out anything much taller,
// which is why list libraries stop near 500,000 rows.
const tallest = 15_000_000;

/** The number of rows that a long table shows at once. The height in tables.css must match it. */
export const visibleRows = 15;
const mostShownWhole = 100;

/**
 * Returns the range of rows to draw: all the rows of a short table, or those of a long table that
 * are scrolled into view.
 */
export function useRowWindow(total: number): {
  first: number;
  count: number;
  scrollTo(first: number): void;
} {
  const [wanted, scrollTo] = useState(0);
  const count = total > mostShownWhole ? visibleRows : total;
  return { first: Math.min(wanted, total - count), count, scrollTo };
}

interface Props {
  label: string;
  total: number;
  visible: number;
  /** The index of a row to scroll into view whenever this value changes, or −1 for none. */
  reveal: number;
  onScroll(first: number): void;
  /** A table of `visible` rows. It stays in place while the box scrolls beneath it. */
  children: ComponentChildren;
}

export function VirtualRows({
  label,
  total,
  visible,
  reveal,
  onScroll,
  children,
}: Props): JSX.Element {
  const hidden = Math.max(0, total - visible);
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const element = box.current;
    if (!element || reveal < 0 || hidden === 0) return;
    const perRow = (element.scrollHeight - element.clientHeight) / hidden;
    const first = Math.round(element.scrollTop / perRow);
    element.scrollTop = Math.min(reveal, Math.max(first, reveal - visible + 1)) * perRow;
  }, [reveal, hidden, visible]);
  const report = ({ currentTarget }: Event): void => {
    const { scrollTop, scrollHeight, clientHeight } = currentTarget as HTMLElement;
    const range = scrollHeight - clientHeight;
    // Within 1.5 pixels of the end counts as the end, because zoom can put the last fraction of a
    // pixel out of reach.
    onScroll(
      range - scrollTop < 1.5 ? hidden : Math.round((Math.max(0, scrollTop) / range) * hidden),
    );
  };
  return (
    <section
      ref={box}
      class="scroller virtual"
      style={{ "--rows": Math.min(total, visible) }}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls only a focusable box.
      tabIndex={0}
      onScroll={report}
    >
      <div class="window">{children}</div>
      <div style={{ height: `${Math.min(tallest, hidden * pixelsPerRow)}px` }} />
    </section>
  );
}
