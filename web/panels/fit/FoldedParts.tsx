// The parts of the Fit tab that are folded away at first.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { rSummary } from "../../../lib/documents/r-summary.js";
import { Cells } from "../../../lib/tables/cells.js";
import { criteriaSheet, standardizedSheet } from "../../../lib/tables/diagnostics.js";
import { residualSheet } from "../../../lib/tables/fit.js";
import { hypothesisSheet } from "../../../lib/tables/hypothesis.js";
import { comparisonSheets } from "../../../lib/tables/nested.js";
import type { Fit } from "../../engine/desk.js";
import { Scroller } from "../../ui/Scroller.js";
import { useCalculator, useStyle } from "../context.js";
import { SheetTable } from "../figures/SheetTable.js";
import { IssueMessage } from "../issues/IssueMessage.js";

export function MoreStatistics({ fit: { report } }: { fit: Fit }): JSX.Element {
  const style = useStyle();
  const criteria = criteriaSheet(report, style);
  const adjusted = [
    { text: style.words.fit.adjRSquared },
    new Cells(report, style).summary("adjRSquared"),
  ];
  return (
    <div class="side-by-side">
      <SheetTable
        sheet={{ ...criteria, title: style.words.fit.title, body: [adjusted, ...criteria.body] }}
      />
      <SheetTable sheet={residualSheet(report, style)} />
      {report.intercept && report.summary.dfModel > 1 && (
        <SheetTable sheet={standardizedSheet(report, style)} />
      )}
    </div>
  );
}

export function AsR({ fit }: { fit: Fit }): JSX.Element {
  return (
    <Scroller label={useStyle().words.page.asR}>
      <pre>{rSummary(fit.report, fit.firstRows)}</pre>
    </Scroller>
  );
}

export function ComparePanel({ fit }: { fit: Fit }): JSX.Element {
  const calculator = useCalculator();
  const style = useStyle();
  const words = style.words.comparison;
  const id = useId();
  const { report, findings, refusals } = fit;
  const pinned = calculator.inputs.value.compare;
  const { comparison } = findings;
  const differs = pinned !== "" && pinned !== report.formula;
  return (
    <>
      <div class="toolbar">
        <div class="buttons">
          <button
            type="button"
            disabled={calculator.busy.value || pinned === report.formula}
            onClick={() =>
              calculator.dispatch({ type: "set", changes: { compare: report.formula } })
            }
          >
            {words.pin}
          </button>
          <button
            type="button"
            disabled={!pinned}
            onClick={() => calculator.dispatch({ type: "set", changes: { compare: "" } })}
          >
            {words.unpin}
          </button>
        </div>
        <span role="status">{pinned && words.pinned(pinned)}</span>
      </div>
      {!differs && <p class="note">{words.invitation}</p>}
      <IssueMessage id={id} issue={refusals.comparison} />
      {differs &&
        comparison &&
        comparisonSheets(report, comparison, style).map((sheet) => (
          <SheetTable key={sheet.title} sheet={sheet} />
        ))}
    </>
  );
}

export function HypothesisPanel({ fit }: { fit: Fit }): JSX.Element {
  const calculator = useCalculator();
  const style = useStyle();
  const words = style.words.hypothesis;
  const id = useId();
  const { report, findings, refusals } = fit;
  return (
    <div class="question">
      <label for={id}>{words.label}</label>
      <input
        id={id}
        class="formula"
        value={calculator.inputs.value.hypothesis}
        placeholder={`${report.coefficients.at(-1)?.term} = 1`}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-invalid={refusals.hypothesis !== undefined}
        aria-describedby={`${id}-problem`}
        onInput={({ currentTarget }) =>
          calculator.dispatch({
            type: "set",
            changes: { hypothesis: currentTarget.value },
            run: "hypothesis",
          })
        }
      />
      <p class="note">{words.hint}</p>
      <IssueMessage id={`${id}-problem`} issue={refusals.hypothesis} />
      {findings.hypothesis && (
        <SheetTable sheet={hypothesisSheet(report, findings.hypothesis, style)} />
      )}
    </div>
  );
}
