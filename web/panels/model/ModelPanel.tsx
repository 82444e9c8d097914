// The panel in which the user chooses the model, with pickers or by typing a formula.
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { significant } from "../../../lib/numbers/numerals.js";
import { equationText } from "../../../lib/tables/equation.js";
import type { Outline, TableInfo } from "../../../wasm/workspace.js";
import { blankOutline } from "../../state/picks.js";
import { useKeptSelection } from "../../ui/useKeptSelection.js";
import { greyAfter, useLasting } from "../../ui/useLasting.js";
import { useCalculator, useResult, useStores, useStyle } from "../context.js";
import { NumberField } from "../figures/NumberField.js";
import { IssueMessage, useIssue } from "../issues/IssueMessage.js";
import { ModelOptions } from "./ModelOptions.js";
import { Pickers } from "./Pickers.js";

/**
 * Returns the text for the formula box. A formula that the calculator chose itself stays in the box
 * while a new table is being read or cannot be read.
 */
function useShownFormula(): string {
  const { draft, survey, inputs } = useCalculator();
  const { formula, text } = inputs.value;
  const shown = useRef(formula);
  if (draft.value.policy === "keep" || survey.value?.outline || text === "" || formula === "")
    shown.current = formula;
  return shown.current;
}

const squeezed = (text: string): string => text.replace(/\s/g, "");

/**
 * Returns the formula translated into sumsq's own syntax, once its columns are known to exist.
 * Until then it returns the formula as it was typed.
 */
function useOwnSyntax(formula: string): string {
  const { survey } = useCalculator();
  const known = useRef({ formula, own: formula });
  // While the table is being read again, the last translation is kept, so that the box does not
  // flicker at each edit of the data.
  if (survey.value || known.current.formula !== formula) {
    const { outline } = survey.value ?? {};
    const own = outline?.columnsExist && formula.trim() !== "" ? outline.formula : formula;
    known.current = { formula, own: squeezed(own) === squeezed(formula) ? formula : own };
  }
  return known.current.own;
}

/**
 * Returns the table and the parsed formula for the pickers. `isOld` means that they belong to an
 * earlier formula or table, so the pickers must not accept a choice.
 */
function useOutline(): {
  table: TableInfo | undefined;
  outline: Outline | undefined;
  isOld: boolean;
} {
  const { draft, survey, analyser } = useCalculator();
  const { picked } = draft.value;
  const { table, outline } = survey.value ?? analyser.surveyed.value ?? {};
  return survey.value
    ? { table, outline, isOld: false }
    : { table, outline: picked ?? outline, isOld: !picked };
}

function ModelControls(): JSX.Element {
  const calculator = useCalculator();
  const { page } = useStyle().words;
  const id = useId();
  const formulaField = useKeptSelection();
  const formulaIssue = useIssue("formula");
  const levelIssue = useIssue("level");
  const { level } = calculator.inputs.value;
  const formula = useShownFormula();
  const translated = useOwnSyntax(formula);
  const [isTyping, setTyping] = useState(false);
  // The controls for choosing variables are made `inert` while the parsed formula that they show is
  // out of date. Disabling them instead would make them flicker at each keystroke.
  const { table, outline, isOld: inert } = useOutline();
  const waiting = useLasting(inert, greyAfter);
  return (
    <div class={waiting ? "model-choice waiting" : "model-choice"}>
      {table?.columns.some(({ kind }) => kind === "number") && (
        <div inert={inert}>
          <Pickers table={table} outline={outline ?? blankOutline} />
        </div>
      )}
      <label for={id}>{page.formula}</label>
      <input
        ref={formulaField}
        id={id}
        class="formula"
        value={isTyping ? formula : translated}
        placeholder={outline?.formula}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-invalid={formulaIssue !== undefined}
        aria-describedby={`${id}-problem`}
        onInput={({ currentTarget }) => {
          setTyping(true);
          calculator.dispatch({
            type: "set",
            changes: { formula: currentTarget.value },
            run: "formula",
          });
        }}
        onKeyDown={({ key, isComposing }) => {
          if (key === "Enter" && !isComposing) setTyping(false);
        }}
        onBlur={() => setTyping(false)}
      />
      <IssueMessage id={`${id}-problem`} issue={formulaIssue} />
      <details>
        <summary>{page.modelOptions}</summary>
        <label class="choice" inert={inert}>
          <input
            type="checkbox"
            checked={outline?.intercept ?? true}
            disabled={!outline}
            onChange={() =>
              calculator.dispatch({
                type: "pick",
                pick: { type: "intercept", included: !outline?.intercept },
              })
            }
          />
          {page.intercept}
        </label>
        <NumberField
          label={page.level}
          value={significant(Number((level * 100).toPrecision(15)), 15)}
          // A level below 1 is read as a probability, so 0.95 means 95%.
          onEnter={(text) =>
            calculator.dispatch({
              type: "set",
              changes: { level: Number(Number(text) < 1 ? text : `${Number(text)}e-2`) },
            })
          }
        />
        <ModelOptions />
      </details>
      <IssueMessage id={`${id}-level`} issue={levelIssue} />
    </div>
  );
}

/**
 * Draws the model's controls. On a narrow screen they fold into one line, until the user opens them
 * or the model has a problem to correct.
 */
export function ModelPanel(): JSX.Element {
  const { view, calculator } = useStores();
  const style = useStyle();
  const { fold } = style.words.page;
  const report = useResult()?.fit?.report;
  const [unfolded, setUnfolded] = useState(false);
  const hasIssue = [useIssue("formula"), useIssue("level")].some(Boolean);
  const stacked = view.stacked.value;
  const isFolded = stacked && !unfolded && !hasIssue;
  return (
    <section onFocusIn={({ target }) => target instanceof HTMLInputElement && setUnfolded(true)}>
      {stacked && (
        <div class="buttons data-head model-line">
          <code>{report?.formula ?? calculator.inputs.value.formula}</code>
          {/* While the user types data with another tab than Fit open, the equation is shown
              here in place of the formula. */}
          {report && view.tab.value !== "fit" && (
            <span class="echo">{equationText(report, style)}</span>
          )}
          <button type="button" aria-expanded={!isFolded} onClick={() => setUnfolded(isFolded)}>
            {isFolded ? fold.change : fold.done}
          </button>
        </div>
      )}
      {!isFolded && <ModelControls />}
    </section>
  );
}
