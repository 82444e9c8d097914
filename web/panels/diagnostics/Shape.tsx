// The section of the Diagnostics tab on linearity: the lack-of-fit test, plots for each term and
// the Box-Cox transformation.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { testIndex } from "../../../lib/analysis/findings.js";
import { coefficientOf } from "../../../lib/numbers/quantities.js";
import { Cells } from "../../../lib/tables/cells.js";
import { boxCoxSheet, powersSheet } from "../../../lib/tables/diagnostics.js";
import { lackOfFitSheet } from "../../../lib/tables/nested.js";
import { shapeVerdict } from "../../../lib/tables/verdicts.js";
import type { Report } from "../../../wasm/workspace.js";
import { Select } from "../../ui/Choice.js";
import { useStyle } from "../context.js";
import { SheetTable } from "../figures/SheetTable.js";
import { UseModel } from "../figures/UseModel.js";
import { Section } from "../Section.js";
import { useReply } from "../useReply.js";
import { Assumption, TestLine } from "./Assumption.js";
import { ResidualPlot } from "./ResidualPlot.js";

function TermPlots({ report, terms }: { report: Report; terms: number[] }): JSX.Element {
  const { words } = useStyle();
  const [wanted, setWanted] = useState(0);
  const term = terms.includes(wanted) ? wanted : (terms[0] ?? 0);
  return (
    <>
      <div class="toolbar">
        <Select
          label={words.coefficients.term}
          options={terms.map((each) => [String(each), coefficientOf(report, each)?.name ?? ""])}
          value={String(term)}
          onChoose={(chosen) => setWanted(Number(chosen))}
        />
      </div>
      <div class="side-by-side">
        <ResidualPlot report={report} kind="predictor" term={term} />
        <ResidualPlot report={report} kind="addedVariable" term={term} />
      </div>
    </>
  );
}

function Power({ report }: { report: Report }): JSX.Element | null {
  const style = useStyle();
  const answer = useReply("boxCox", undefined, report);
  if (!answer) return null;
  const { reply, context } = answer;
  return (
    <div class="narrow nested">
      <SheetTable sheet={boxCoxSheet(context, reply, style)} concept="transformation" />
      {reply.formula !== null && (
        <div>
          <UseModel formula={reply.formula} />
        </div>
      )}
      {reply.powers.length > 0 && (
        <Section name="powers" title={style.words.boxCox.sums}>
          <SheetTable sheet={powersSheet(context, reply, style)} />
        </Section>
      )}
    </div>
  );
}

export function Shape({ report, terms }: { report: Report; terms: number[] }): JSX.Element {
  const style = useStyle();
  const { lackOfFit } = style.words;
  const { reply: lack, context = report } = useReply("lackOfFit", undefined, report) ?? {};
  const cells = new Cells(context, style);
  const at = { other: testIndex.lackOfFit };
  const power = useReply("boxCox", undefined)?.reply;
  const verdict = lack ? shapeVerdict(context, lack, power, style) : "";
  const line = lack && lack.p !== null && (
    <TestLine
      name={lackOfFit.title}
      figures={[
        ["F", cells.figure(lack, "f", "testF", at)],
        ["p", cells.figure(lack, "p", "testP", at)],
      ]}
      says={verdict}
    />
  );
  return (
    <Assumption name="shape" report={report} lead={line || (lack && <p>{verdict}</p>)}>
      {line && <SheetTable sheet={lackOfFitSheet(context, lack, style)} />}
      {terms.length > 1 ? (
        <TermPlots report={report} terms={terms} />
      ) : (
        <div class="lead">
          <ResidualPlot report={report} kind="fitted" />
        </div>
      )}
      <Power report={report} />
    </Assumption>
  );
}
