import type { ComponentChildren, JSX } from "preact";

export const visibleRows = 15;

const pixelsPerRow = 30;
// Firefox cannot lay out anything much taller, which is why list libraries stop near 500,000 rows.
const tallest = 15_000_000;

interface Props {
  label: string;
  total: number;
  onScroll(first: number): void;
  /** A table of `visibleRows` rows. It stays in place while the box scrolls beneath it. */
  children: ComponentChildren;
}

export function VirtualRows({ label, total, onScroll, children }: Props): JSX.Element {
  const hidden = Math.max(0, total - visibleRows);
  const report = ({ currentTarget }: Event): void => {
    const { scrollTop, scrollHeight, clientHeight } = currentTarget as HTMLElement;
    const range = scrollHeight - clientHeight;
    // Zoom can leave the end a fraction of a pixel out of reach.
    onScroll(
      range - scrollTop < 1.5 ? hidden : Math.round((Math.max(0, scrollTop) / range) * hidden),
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls only a focusable box.
    <section class="scroller virtual" aria-label={label} tabIndex={0} onScroll={report}>
      <div class="window">{children}</div>
      <div style={{ height: `${Math.min(tallest, hidden * pixelsPerRow)}px` }} />
    </section>
  );
}
