import type { JSX } from "preact";
import type { Style } from "../../lib/languages/style.js";
import { Disclosure } from "../ui/Disclosure.js";
import { Scroller } from "../ui/Scroller.js";

export type ValueRow = (string | number | undefined)[];

interface Props {
  label: string;
  head: string[];
  rows(): ValueRow[];
  style: Style;
}

function Values({ label, head, rows, style }: Props): JSX.Element {
  const text = (value: ValueRow[number]): string => {
    if (typeof value === "string") return value;
    return value !== undefined && Number.isFinite(value) ? style.number(value) : "—";
  };
  return (
    <Scroller label={label}>
      <table>
        <thead>
          <tr>
            {head.map((name, i) => (
              <th key={i} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows().map(([first, ...others], r) => (
            <tr key={r}>
              <th scope="row">{text(first)}</th>
              {others.map((value, c) => (
                <td key={c}>{text(value)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

/** What a plot draws, for whoever cannot see it or wants the figures. */
export function PlotValues(props: Props): JSX.Element {
  return (
    <div class="values">
      <Disclosure title={props.style.words.page.asTable}>
        <Values {...props} />
      </Disclosure>
    </div>
  );
}
