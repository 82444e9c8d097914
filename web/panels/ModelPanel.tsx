import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Outline } from "../../wasm/workspace.js";
import { useCalculator, useStyle } from "./context.js";
import { Pickers } from "./Pickers.js";
import { Problem, useIssue } from "./Problem.js";

/** What the pickers show while the formula cannot be read: nothing chosen. */
const unreadable: Outline = {
  formula: "",
  response: "",
  terms: [],
  intercept: true,
  columnsExist: false,
};

export function ModelPanel(): JSX.Element {
  const calculator = useCalculator();
  const { page } = useStyle().words;
  const id = useId();
  const formulaIssue = useIssue("formula");
  const levelIssue = useIssue("level");
  const { formula, level } = calculator.inputs.value;
  const { table, outline } = calculator.analysis.value ?? {};
  return (
    <section class="model-choice">
      {table?.columns.some(({ kind }) => kind === "number") && (
        <Pickers table={table} outline={outline ?? unreadable} />
      )}
      <label for={id}>{page.formula}</label>
      <input
        id={id}
        class="formula"
        value={formula}
        placeholder={outline?.formula}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-invalid={formulaIssue !== undefined}
        aria-describedby={`${id}-problem`}
        onInput={({ currentTarget }) => calculator.change({ formula: currentTarget.value })}
      />
      <Problem id={`${id}-problem`} issue={formulaIssue} />
      <details>
        <summary>{page.modelOptions}</summary>
        <label class="choice">
          <input
            type="checkbox"
            checked={outline?.intercept ?? true}
            disabled={!outline}
            onChange={() =>
              outline && calculator.choose({ ...outline, intercept: !outline.intercept })
            }
          />
          {page.intercept}
        </label>
        <label class="choice">
          {page.level}
          <input
            type="number"
            min={0}
            max={100}
            step="any"
            defaultValue={level * 100}
            aria-invalid={levelIssue !== undefined}
            aria-describedby={`${id}-level`}
            onInput={({ currentTarget }) =>
              calculator.change({ level: Number(currentTarget.value) / 100 })
            }
          />
        </label>
      </details>
      <Problem id={`${id}-level`} issue={levelIssue} />
    </section>
  );
}
