// The Compare tab: the common curves side by side, the selection of predictors, and the comparison
// of two models.
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { selectionMethods } from "../../../lib/options/lesson.js";
import { type Cell, reasonNotes, type Sheet, withReasons } from "../../../lib/tables/cells.js";
import { familySheet, selectionSheet } from "../../../lib/tables/choices.js";
import type { Criterion, Selecting } from "../../../wasm/workspace.js";
import type { Fit } from "../../engine/calculator-session.js";
import { FamilyPlot } from "../../plots/FamilyPlot.js";
import { Select } from "../../ui/Choice.js";
import { useDispatch, useInputs, useResult, useStyle } from "../context.js";
import { SheetTable } from "../figures/SheetTable.js";
import { UseModel } from "../figures/UseModel.js";
import { IssueMessage } from "../issues/IssueMessage.js";
import { Section } from "../Section.js";
import { useReply } from "../useReply.js";
import { TwoModels } from "./TwoModels.js";

function Search({ fit: { report, findings, refusals } }: { fit: Fit }): JSX.Element {
  const dispatch = useDispatch();
  const style = useStyle();
  const words = style.words.selection;
  const id = useId();
  const { select = null, by = null } = useInputs();
  const { selection } = findings;
  const criteria: Criterion[] = select === "subsets" ? ["aic", "bic"] : ["aic", "bic", "p"];
  const choose = (method: Selecting | ""): void =>
    dispatch({
      type: "set",
      changes: { select: method || null, by: method === "subsets" && by === "p" ? null : by },
    });
  return (
    <>
      <div class="toolbar">
        <Select<Selecting | "">
          label={words.method}
          options={[
            ["", words.none],
            ...selectionMethods.map((name): [Selecting, string] => [name, words.methods[name]]),
          ]}
          value={select ?? ""}
          onChoose={choose}
        />
        <Select<Criterion>
          label={words.by}
          options={criteria.map((name) => [name, name === "p" ? name : name.toUpperCase()])}
          value={by ?? "aic"}
          onChoose={(chosen) => dispatch({ type: "set", changes: { by: chosen } })}
        />
      </div>
      <IssueMessage id={id} issue={refusals.selection} />
      {selection && (
        <SheetTable
          sheet={selectionSheet(report, selection, style)}
          actions={selection.models.map(({ formula }) => (
            // The model from which variable selection started becomes the second model of the
            // comparison, so that the selected model can be tested against it.
            <UseModel
              key={formula}
              formula={formula}
              changes={{ select: null, compare: report.formula }}
            />
          ))}
        />
      )}
    </>
  );
}

// How many of the last columns in the table that compares curves are folded away: the percentage
// error, the correlation index, F and the elasticity.
const foldedColumns = 4;

/** Splits off the last columns of the table of curves, which a first course does not ask for. */
function splitCurves(sheet: Sheet, title: string): [Sheet, Sheet] {
  const reasons = reasonNotes(sheet);
  const part = (pick: (row: Cell[]) => Cell[], rest: Pick<Sheet, "title" | "notes">): Sheet =>
    withReasons({ ...rest, head: pick(sheet.head), body: sheet.body.map(pick) });
  return [
    part((row) => row.slice(0, -foldedColumns), {
      title: sheet.title,
      notes: sheet.notes.filter((note) => !reasons.has(note)),
    }),
    part((row) => row.toSpliced(1, row.length - foldedColumns - 1), { title, notes: [] }),
  ];
}

export function CompareTab({ fit }: { fit: Fit }): JSX.Element | null {
  const style = useStyle();
  const { families: words, selection, comparison } = style.words;
  const { compare, select } = useInputs();
  const hasChoice = (useResult()?.outline?.terms.length ?? 0) > 1 || Boolean(select);
  const families = useReply("families", undefined)?.reply;
  if (families === undefined) return null;
  const [curves, further] = families
    ? splitCurves(familySheet(families, style), style.words.furtherMeasures)
    : [];
  return (
    <>
      {families && curves && further && (
        <>
          <div class="compact">
            <SheetTable
              sheet={curves}
              actions={families.fits.map(({ formula, b }) =>
                b === null ? <span key={formula} /> : <UseModel key={formula} formula={formula} />,
              )}
            />
          </div>
          <div class="lead">
            <FamilyPlot families={families} style={style} />
          </div>
          <Section name="curveMeasures" title={further.title}>
            <SheetTable isUntitled sheet={further} />
          </Section>
        </>
      )}
      {hasChoice && (
        <Section name="selection" title={selection.title} startsOpen={!families || Boolean(select)}>
          <Search fit={fit} />
        </Section>
      )}
      <Section
        name="comparison"
        title={comparison.title}
        startsOpen={compare !== "" || !(families || hasChoice)}
      >
        <TwoModels fit={fit} />
      </Section>
      {!families && <p class="note">{words.needsOne}</p>}
    </>
  );
}
