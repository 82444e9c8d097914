// The menu for the response and the checkboxes for the predictors.
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { ColumnKind, Outline, OutlineTerm, TableInfo } from "../../../wasm/workspace.js";
import { useDispatch, useStyle } from "../context.js";
import { TermMaker } from "./TermMaker.js";
import { columnTerm, distinct, isAmong } from "./terms.js";

/**
 * Shows the formula as a menu and checkboxes. They list every term that the formula has, so they
 * always agree with the formula box.
 */
export function Pickers({ table, outline }: { table: TableInfo; outline: Outline }): JSX.Element {
  const dispatch = useDispatch();
  const { page } = useStyle().words;
  const id = useId();
  const { response, terms } = outline;
  const ofKinds = (...kinds: ColumnKind[]): OutlineTerm[] =>
    table.columns.filter(({ kind }) => kinds.includes(kind)).map(columnTerm);
  const columns = ofKinds("number", "date");
  const responses = distinct([...columns, response]).filter(({ label }) => label);
  const predictors = distinct([...columns, ...ofKinds("text"), ...terms]).filter(
    (term) => isAmong(term, terms) || ![response.label, ...response.columns].includes(term.label),
  );
  const swappable = terms.length === 1 && terms[0]?.isNumber ? terms[0] : undefined;

  const respondWith = (term: OutlineTerm | undefined): void =>
    term && dispatch({ type: "pick", pick: { type: "response", term } });
  const toggle = (term: OutlineTerm): void => {
    const other = columns.findLast(({ label }) => label !== term.label) ?? term;
    dispatch({
      type: "pick",
      pick: isAmong(term, terms)
        ? { type: "remove", label: term.label }
        : { type: "add", terms: [term], response: other },
    });
  };

  return (
    <>
      <label for={id}>{page.response}</label>
      <div class="response">
        <select
          id={id}
          value={response.label}
          onChange={(event) => respondWith(responses[event.currentTarget.selectedIndex])}
        >
          {responses.map(({ label, name }) => (
            <option key={label} value={label}>
              {name}
            </option>
          ))}
        </select>
        {swappable && (
          <button type="button" onClick={() => respondWith(swappable)}>
            {page.swap}
          </button>
        )}
      </div>
      <fieldset>
        <legend>{page.predictors}</legend>
        <div class="choices">
          {predictors.map((term) => (
            <label key={term.label} class="choice">
              <input type="checkbox" checked={isAmong(term, terms)} onChange={() => toggle(term)} />
              {term.name}
            </label>
          ))}
        </div>
        {response.label && <TermMaker table={table} outline={outline} />}
      </fieldset>
    </>
  );
}
