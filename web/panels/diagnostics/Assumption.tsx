import type { ComponentChildren, JSX } from "preact";
import type { Catalogue } from "../../../lib/languages/style.js";
import type { Cell } from "../../../lib/tables/cells.js";
import { useStyle } from "../context.js";
import { CellText } from "../figures/CellText.js";
import { Section } from "../Section.js";

/** A test in one line: its name, its figures by their symbols, and what they say. */
export function TestLine(props: {
  name: string;
  figures: [string, Cell][];
  says: string;
}): JSX.Element {
  const { name, figures, says } = props;
  const reason = figures[0]?.[1].reason;
  if (reason)
    return (
      <p>
        <span class="note">
          {name}. {reason}
        </span>{" "}
        {says}
      </p>
    );
  return (
    <p>
      <span class="test-line">
        {name}:
        {figures
          .filter(([, cell]) => !cell.reason)
          .map(([symbol, cell]) => (
            <>
              {" "}
              <span key={symbol}>
                {symbol} {!cell.brief && "= "}
                <CellText cell={cell} />
              </span>
            </>
          ))}
      </span>{" "}
      {says}
    </p>
  );
}

interface Props {
  name: keyof Catalogue["assumptions"]["questions"];
  /** What stays in view. The children are a tap away. */
  lead: ComponentChildren;
  children: ComponentChildren;
}

export function Assumption({ name, lead, children }: Props): JSX.Element {
  const { questions, more } = useStyle().words.assumptions;
  return (
    <section class="assumption">
      <h2>{questions[name]}</h2>
      {lead}
      <Section name={name} title={more[name]}>
        {children}
      </Section>
    </section>
  );
}
