// Compares the current model with one that the user has pinned.
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { comparisonSheets } from "../../../lib/tables/nested.js";
import type { Fit } from "../../engine/calculator-session.js";
import { useCalculator, useStyle } from "../context.js";
import { SheetTable } from "../figures/SheetTable.js";
import { IssueMessage } from "../issues/IssueMessage.js";

export function TwoModels({ fit }: { fit: Fit }): JSX.Element {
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
