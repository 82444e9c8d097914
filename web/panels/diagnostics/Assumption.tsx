// The layout that all sections of the Diagnostics tab share.
import type { ComponentChildren, JSX } from "preact";
import type { Cell } from "../../../lib/tables/cells.js";
import { isTooSmallToTest } from "../../../lib/tables/verdicts.js";
import type { Report } from "../../../wasm/workspace.js";
import { useHasGlossary, useStyle } from "../context.js";
import { CellText } from "../figures/CellText.js";
import { Term } from "../figures/Term.js";
import { Section } from "../Section.js";

/** Shows a test briefly: its name, its figures with their symbols, and the conclusion in `says`. */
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

const concepts = {
  shape: "linearity",
  spread: "constantVariance",
  normal: "normality",
  order: "independence",
  rows: "influence",
  overlap: "multicollinearity",
} as const;

interface Props {
  name: keyof typeof concepts;
  report: Report;
  /** The short verdict on the assumption, shown above the collapsed details in `children`. */
  lead: ComponentChildren;
  children: ComponentChildren;
}

/**
 * The section of the Diagnostics tab on one assumption. If the sample is too small to test it, the
 * section advises judging by eye, and the formal test moves into the collapsed details.
 */
export function Assumption({ name, report, lead, children }: Props): JSX.Element {
  const { assumptions, checking } = useStyle().words;
  const foldsTest = name !== "rows" && name !== "overlap" && isTooSmallToTest(report);
  return (
    <section class="assumption">
      <h2>{assumptions.questions[name]}</h2>
      {foldsTest ? <p>{checking.byEye[name]}</p> : lead}
      {useHasGlossary() && (
        <p class="note">
          <Term of={concepts[name]}>{checking.about[name]}</Term>
        </p>
      )}
      <Section name={name} title={assumptions.more[name]}>
        {foldsTest && lead}
        {children}
      </Section>
    </section>
  );
}
