// A column's heading in the view of how the data was read. It shows whether the column is the
// response, a predictor or unused, and lets the user change that.
import type { JSX } from "preact";
import { withType } from "../../../lib/input/answers.js";
import { clipped } from "../../../lib/phrasing/phrasing.js";
import type { ColumnInfo, ReadOptions, TableInfo } from "../../../wasm/workspace.js";
import type { Result } from "../../state/analyser.js";
import { firstFormula } from "../../state/picks.js";
import { useDispatch, useInputs, useStyle } from "../context.js";
import { columnTerm } from "../model/terms.js";

export type Role = "response" | "predictor" | "unused";

const isNumeric = ({ kind }: ColumnInfo): boolean => kind === "number" || kind === "date";

/**
 * Returns a column's role in the model. If there is no model yet, every column that could be used
 * in one counts as a predictor.
 */
export function roleOf(column: ColumnInfo, { outline, issue }: Result, reading: ReadOptions): Role {
  if (outline) {
    if (outline.response.columns.includes(column.label)) return "response";
    return outline.terms.some(({ columns }) => columns.includes(column.label))
      ? "predictor"
      : "unused";
  }
  if (issue?.code === "unknownResponse")
    return issue.columns.includes(column.name) ? "predictor" : "unused";
  const isLeft = reading.types?.some(
    (typed) => typed.column === column.name && typed.type === "unused",
  );
  return isNumeric(column) && !isLeft ? "predictor" : "unused";
}

export function MarkedColumn({
  column,
  table,
  result,
}: {
  column: ColumnInfo;
  table: TableInfo;
  result: Result;
}): JSX.Element {
  const dispatch = useDispatch();
  const { marks } = useStyle().words;
  const { reading } = useInputs();
  const { outline } = result;
  const role = roleOf(column, result, reading);

  const toggle = (): void => {
    if (!outline) {
      const type = role !== "unused" ? "unused" : isNumeric(column) ? "number" : "text";
      dispatch({ type: "reread", choices: withType(reading, column.name, type) });
    } else if (role === "unused") {
      dispatch({ type: "pick", pick: { type: "add", terms: [columnTerm(column)] } });
    } else {
      for (const { label, columns } of outline.terms) {
        if (columns.includes(column.label))
          dispatch({ type: "pick", pick: { type: "remove", label } });
      }
    }
  };
  const predict = (): void => {
    const used = table.columns.filter((other) => roleOf(other, result, reading) !== "unused");
    if (outline) dispatch({ type: "pick", pick: { type: "response", term: columnTerm(column) } });
    else dispatch({ type: "set", changes: { formula: firstFormula(column, used, table) } });
  };
  return (
    <th scope="col" class={`as-${role}`}>
      <label class="choice">
        <input
          type="checkbox"
          checked={role !== "unused"}
          disabled={role === "response"}
          aria-label={marks.useColumn(column.name)}
          onChange={toggle}
        />
        {clipped(column.name)}
      </label>
      <span class="role">
        {outline || role === "unused" ? marks.roles[role] : ""}
        {isNumeric(column) && (
          <button
            type="button"
            aria-pressed={role === "response"}
            aria-label={marks.predict(column.name)}
            title={marks.predict(column.name)}
            onClick={() => role !== "response" && predict()}
          >
            y
          </button>
        )}
      </span>
    </th>
  );
}
