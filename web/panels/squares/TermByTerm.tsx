// Shows how much of the total sum of squares each term of the model accounts for.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type AnovaType, anovaTypes, testIndex } from "../../../lib/analysis/findings.js";
import { Cells } from "../../../lib/tables/cells.js";
import { termSheet } from "../../../lib/tables/nested.js";
import type { NestedTest, Report } from "../../../wasm/workspace.js";
import { Radios } from "../../ui/Choice.js";
import { useStyle } from "../context.js";
import { CellText } from "../figures/CellText.js";
import { SheetTable } from "../figures/SheetTable.js";
import { Section } from "../Section.js";
import { useReply } from "../useReply.js";

/**
 * Draws the total sum of squares as a bar, split into each term's sequential sum of squares and the
 * residual. Each part has a number that matches it to the legend.
 */
function TermBar({ report, tests }: { report: Report; tests: NestedTest[] }): JSX.Element | null {
  const style = useStyle();
  const { ssTotal, ssResidual } = report.summary;
  const cells = new Cells(report, style);
  if (!ssTotal) return null;
  const width = (ss: number | null): { width: string } => ({
    width: `${(100 * (ss ?? 0)) / ssTotal}%`,
  });
  return (
    <div class="bar term-bar">
      <div class="parts" aria-hidden>
        {tests.map(({ term, ss }, i) => (
          <div
            key={term}
            class="model"
            style={width(ss)}
            data-number={(ss ?? 0) > ssTotal / 25 ? i + 1 : ""}
          />
        ))}
        <div class="residual" style={width(ssResidual)} />
      </div>
      <ol class="legend">
        {tests.map((test, term) => (
          <li key={test.term} class="model" data-number={term + 1}>
            {test.name}{" "}
            <CellText cell={cells.figure(test, "ss", "testSs", { term, other: testIndex.typeI })} />
          </li>
        ))}
        <li class="residual">
          {style.sumName("residual")} <CellText cell={cells.sum("residual")} />
        </li>
      </ol>
    </div>
  );
}

function TermTests({ report }: { report: Report }): JSX.Element | null {
  const style = useStyle();
  const [type, setType] = useState<AnovaType>("typeI");
  const anova = useReply("anova", undefined, report);
  if (!anova) return null;
  return (
    <>
      <div class="toolbar">
        <Radios<AnovaType>
          label={style.words.anova.ss}
          options={anovaTypes.map((name) => [name, style.words.terms.types[name]])}
          value={type}
          onChoose={setType}
        />
      </div>
      <SheetTable sheet={termSheet(anova.context, anova.reply, type, style)} />
    </>
  );
}

export function TermByTerm({ report }: { report: Report }): JSX.Element {
  const words = useStyle().words.terms;
  const added = useReply("termsInOrder", undefined, report);
  return (
    <div>
      <h2>{words.adds}</h2>
      {added && <TermBar report={added.context} tests={added.reply} />}
      <Section name="terms" title={words.heading}>
        <TermTests report={report} />
      </Section>
    </div>
  );
}
