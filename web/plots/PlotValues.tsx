// The table that accompanies each plot.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Style } from "../../lib/languages/style.js";
import { Disclosure } from "../ui/Disclosure.js";
import { Scroller } from "../ui/Scroller.js";
import { useRowWindow, VirtualRows } from "../ui/VirtualRows.js";

export type ValueRow = (string | number | undefined)[];

interface Props {
  label: string;
  head: string[];
  rows(): ValueRow[];
  style: Style;
}

function Values({ label, head, rows, style }: Props): JSX.Element {
  const all = useMemo(rows, [rows]);
  const { first, count, scrollTo } = useRowWindow(all.length);
  const text = (value: ValueRow[number]): string => {
    if (typeof value === "string") return value;
    return value !== undefined && Number.isFinite(value) ? style.number(value) : "—";
  };
  const table = (
    <table aria-rowcount={all.length + 1}>
      <thead>
        <tr aria-rowindex={1}>
          {head.map((name, i) => (
            <th key={i} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {all.slice(first, first + count).map(([name, ...others], r) => (
          <tr key={r} aria-rowindex={first + r + 2}>
            <th scope="row">{text(name)}</th>
            {others.map((value, c) => (
              <td key={c}>{text(value)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
  if (count === all.length) return <Scroller label={label}>{table}</Scroller>;
  return (
    <VirtualRows label={label} total={all.length} visible={count} reveal={-1} onScroll={scrollTo}>
      {table}
    </VirtualRows>
  );
}

/**
 * Offers a plot's values as a folded table, for users who cannot see the plot or who want the
 * numbers.
 */
export function PlotValues(props: Props): JSX.Element {
  return (
    <div class="values">
      <Disclosure title={props.style.words.page.asTable}>
        <Values {...props} />
      </Disclosure>
    </div>
  );
}
