// The rows of the view that shows how the data was read.
import type { ComponentChildren, JSX } from "preact";
import { clipped } from "../../../lib/phrasing/phrasing.js";
import { useStyle } from "../context.js";

interface RowProps {
  label: string;
  number?: number;
  isUsed: boolean;
  isInDoubt?: boolean;
  onToggle(): void;
  children: ComponentChildren;
}

/** A table row that a tap anywhere includes or excludes. Keyboard users have its checkbox. */
export function MarkedRow({
  label,
  number,
  isUsed,
  isInDoubt,
  onToggle,
  children,
}: RowProps): JSX.Element {
  return (
    <tr
      class={[!isUsed && "left-out", isInDoubt && "in-doubt"].filter(Boolean).join(" ")}
      onClick={({ target }) => !(target as Element).closest("label") && onToggle()}
    >
      <th scope="row">
        <label class="choice">
          <input type="checkbox" checked={isUsed} aria-label={label} onChange={onToggle} />
          {number}
        </label>
      </th>
      {children}
    </tr>
  );
}

/**
 * A row that shows one line of the pasted text whole, because the line was not split into cells.
 */
export function MarkedLine({
  text,
  span,
  ...row
}: Omit<RowProps, "label" | "children"> & { text: string; span: number }): JSX.Element {
  const shown = text.replace(/\s+/g, " ").slice(0, 200);
  return (
    <MarkedRow {...row} label={useStyle().words.marks.useLine(clipped(shown))}>
      <td class="line" colSpan={span}>
        {shown}
      </td>
    </MarkedRow>
  );
}

export function RowsNotShown({ count, span }: { count: number; span: number }): JSX.Element | null {
  const { marks } = useStyle().words;
  return count > 0 ? (
    <tr>
      <td />
      <td class="line note" colSpan={span}>
        {marks.more(count)}
      </td>
    </tr>
  ) : null;
}
