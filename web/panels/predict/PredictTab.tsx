import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { listed } from "../../../lib/phrasing/phrasing.js";
import { predictionSheet } from "../../../lib/tables/predictions.js";
import type { Fit } from "../../engine/desk.js";
import { CurvePlot } from "../../plots/CurvePlot.js";
import { useCalculator, useStyle } from "../context.js";
import { SheetTable } from "../figures/SheetTable.js";
import { IssueMessage } from "../issues/IssueMessage.js";
import { useReply } from "../useReply.js";

const mostShown = 200;

export function PredictTab({ fit }: { fit: Fit }): JSX.Element {
  const calculator = useCalculator();
  const style = useStyle();
  const words = style.words.predictions;
  const id = useId();
  const { report, findings, refusals } = fit;
  const { predictions } = findings;
  const drawn = useReply("curves", undefined, fit);
  const columns = report.coefficients.flatMap(({ variables }) =>
    variables.flatMap((variable) => variable.columns),
  );
  const names = predictions?.columns ?? [...new Set(columns)];
  const rows = predictions?.rows ?? [];
  return (
    <>
      <div class="overview predict">
        <div class="question">
          <label for={id}>{words.label}</label>
          <textarea
            id={id}
            rows={5}
            value={calculator.inputs.value.newData}
            spellcheck={false}
            aria-invalid={refusals.predictions !== undefined}
            aria-describedby={`${id}-hint ${id}-problem`}
            onInput={({ currentTarget }) =>
              calculator.dispatch({
                type: "set",
                changes: { newData: currentTarget.value },
                run: "newData",
              })
            }
          />
          <p id={`${id}-hint`} class="note">
            {words.hint(listed(names))}
          </p>
          <IssueMessage id={`${id}-problem`} issue={refusals.predictions} />
        </div>
        {drawn && drawn.reply.curves.length > 0 && (
          <CurvePlot
            report={drawn.context.report}
            curves={drawn.reply}
            predictions={drawn.context.findings.predictions?.rows ?? []}
            style={style}
          />
        )}
      </div>
      {predictions && rows.length > 0 && (
        <SheetTable
          sheet={predictionSheet(report, { ...predictions, rows: rows.slice(0, mostShown) }, style)}
        />
      )}
      {rows.length > mostShown && <p class="note">{words.more(mostShown)}</p>}
    </>
  );
}
