// Shows how the fit changes when one observation is left out.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { sideBySide } from "../../../lib/tables/side-by-side.js";
import type { Report } from "../../../wasm/workspace.js";
import type { Draft } from "../../state/intent.js";
import { useCalculator, useStyle, useView } from "../context.js";
import { NumberField } from "../figures/NumberField.js";
import { SheetTable } from "../figures/SheetTable.js";
import { useReply } from "../useReply.js";

interface Removal {
  row: number;
  before: Report;
  /**
   * The inputs just after the row was removed. The comparison is shown only until the inputs change
   * again.
   */
  after: Draft;
}

/** Leaves the chosen row out, and shows the fit with and without it. */
export function Refit({ report }: { report: Report }): JSX.Element {
  const calculator = useCalculator();
  const view = useView();
  const style = useStyle();
  const words = style.words.refit;
  const [removal, setRemoval] = useState<Removal>();
  const strongest = useReply("plot", { kind: "leverage", term: 0, row: 0 })?.reply.mostInfluential;
  const inputs = calculator.inputs.value;
  const row = view.chosenRow.value;
  const isOut = inputs.excluded.includes(row);
  const choose = (chosen: number): void => {
    view.chosenRow.value = Number.isInteger(chosen) && chosen > 0 ? chosen : 0;
  };
  const toggle = (): void => {
    // The fits with and without the row are compared only if no fit is under way. Otherwise the
    // report on the screen is out of date, and would differ by more than this one row.
    const compares = !isOut && !calculator.busy.peek();
    calculator.dispatch({ type: "toggleRow", row });
    setRemoval(compares ? { row, before: report, after: calculator.draft.peek() } : undefined);
  };
  const moved =
    removal?.after === calculator.draft.value && !calculator.busy.value ? removal : undefined;
  const [withRow, withoutRow] = words.columns(moved?.row ?? 0);
  return (
    <>
      <div class="toolbar">
        <NumberField
          label={style.words.breakdown.row}
          value={{ mantissa: row > 0 ? String(row) : "" }}
          onEnter={(text) => choose(Number(text))}
        />
        <div class="buttons">
          <button type="button" disabled={!strongest} onClick={() => choose(strongest ?? 0)}>
            {words.mostInfluential}
          </button>
          {row > 0 ? (
            <button type="button" onClick={toggle}>
              {isOut ? words.restore(row) : words.without(row)}
            </button>
          ) : (
            <span class="note">{words.invitation}</span>
          )}
        </div>
      </div>
      {report.weights?.frequencies && <p class="note">{words.allCopies}</p>}
      {moved && (
        <SheetTable
          sheet={sideBySide(
            words.title,
            [
              [withRow, moved.before],
              [withoutRow, report],
            ],
            style,
          )}
        />
      )}
    </>
  );
}
