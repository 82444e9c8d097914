import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { selectionMethods } from "../../../lib/options/lesson.js";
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
            // The model that was searched is pinned, so that the two can be tested.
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

export function CompareTab({ fit }: { fit: Fit }): JSX.Element | null {
  const style = useStyle();
  const { families: words, selection, comparison } = style.words;
  const { compare, select } = useInputs();
  const hasChoice = (useResult()?.outline?.terms.length ?? 0) > 1 || Boolean(select);
  const families = useReply("families", undefined)?.reply;
  if (families === undefined) return null;
  return (
    <>
      {families && (
        <>
          <div class="compact">
            <SheetTable
              sheet={familySheet(families, style)}
              actions={families.fits.map(({ formula, b }) =>
                b === null ? <span key={formula} /> : <UseModel key={formula} formula={formula} />,
              )}
            />
          </div>
          <div class="lead">
            <FamilyPlot families={families} style={style} />
          </div>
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
