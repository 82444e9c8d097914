// The notes beside the data that say what was left out or assumed.
import type { ComponentChildren, JSX } from "preact";
import { undoingOf } from "../../../lib/input/answers.js";
import { clipped, listed } from "../../../lib/phrasing/phrasing.js";
import { noticeMessage } from "../../../lib/tables/messages.js";
import { useCalculator, useLesson, useResult, useStyle } from "../context.js";

function Bold({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <p class="note">
      <strong>{text}</strong> {children}
    </p>
  );
}

/**
 * Lists what the table parser left out, stacked or assumed, each with a button that reverses it.
 */
function ReadersChoices(): JSX.Element {
  const calculator = useCalculator();
  const style = useStyle();
  const { reading } = style.words;
  const { editable, panels } = useLesson();
  const { table, outline } = useResult() ?? {};
  const passedOver = outline?.passedOver;
  const { firstRow = null, lastRow = null, leave } = calculator.inputs.value.reading;
  return (
    <>
      {editable && (firstRow ?? lastRow) !== null && (
        <Bold text={reading.onlyLines(firstRow, lastRow)}>
          <button
            type="button"
            onClick={() =>
              calculator.dispatch({ type: "reread", choices: { firstRow: null, lastRow: null } })
            }
          >
            {reading.answers.readAll}
          </button>
        </Bold>
      )}
      {editable && leave && (
        <Bold text={reading.linesLeft(listed(leave))}>
          <button
            type="button"
            onClick={() => calculator.dispatch({ type: "reread", choices: { leave: null } })}
          >
            {reading.answers.readAll}
          </button>
        </Bold>
      )}
      {table?.notices.map((notice) => {
        const [text, undoing] = [noticeMessage(notice, style), undoingOf(notice)];
        return (
          <Bold key={text} text={text}>
            {editable && undoing && (
              <button
                type="button"
                onClick={() => calculator.dispatch({ type: "reread", choices: undoing.choices })}
              >
                {undoing.label(reading)}
              </button>
            )}
          </Bold>
        );
      })}
      {outline?.assumed && <Bold text={noticeMessage(outline.assumed, style)} />}
      {passedOver && (
        <Bold text={noticeMessage(passedOver, style)}>
          {panels.includes("model") && (
            <button
              type="button"
              onClick={() =>
                calculator.dispatch({ type: "set", changes: { formula: passedOver.formula } })
              }
            >
              {reading.answers.useColumns}
            </button>
          )}
        </Bold>
      )}
    </>
  );
}

/**
 * Lists the parts of the data that are not in the fit. It also says if rows that the user had
 * excluded are not excluded any more because the data changed.
 */
export function RowsLeftOut(): JSX.Element {
  const calculator = useCalculator();
  const style = useStyle();
  const { page } = style.words;
  const { table, fit, lost = [], excluded: carried = [] } = useResult() ?? {};
  const { excludedBefore } = calculator.intent.value;
  const { inputs, basis } = calculator.draft.value;
  const excluded = (basis ? carried : inputs.excluded).filter((row) => row <= (table?.rows ?? row));
  const { panels } = useLesson();
  const [dropped, chosen] = ["rowsDropped", "rowsChosen"].map((wanted) =>
    fit?.report.notices.find(({ code }) => code === wanted),
  );
  return (
    <>
      <ReadersChoices />
      {inputs.subset?.trim() && (
        <Bold text={chosen ? noticeMessage(chosen, style) : page.onlyWhere(clipped(inputs.subset))}>
          {panels.includes("model") && (
            <button
              type="button"
              onClick={() => calculator.dispatch({ type: "set", changes: { subset: null } })}
            >
              {page.allRows}
            </button>
          )}
        </Bold>
      )}
      {dropped && <Bold text={noticeMessage(dropped, style)} />}
      {excluded.length > 0 && (
        <Bold text={page.excluded(listed(excluded))}>
          <button
            type="button"
            onClick={() => calculator.dispatch({ type: "set", changes: { excluded: [] } })}
          >
            {page.includeAll}
          </button>
        </Bold>
      )}
      {lost.length > 0 && <Bold text={page.exclusionsLost(listed(lost), lost.length)} />}
      {excludedBefore.length > 0 && <Bold text={page.exclusionsReplaced(listed(excludedBefore))} />}
    </>
  );
}
