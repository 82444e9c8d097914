// The input in each cell of the data grid, and the menu of types in each column's heading.
import type { JSX } from "preact";
import { withType } from "../../../lib/input/answers.js";
import { columnTypeNames } from "../../../lib/options/compound-values.js";
import type { ColumnInfo, ColumnType, GridCell } from "../../../wasm/workspace.js";
import { useDraft } from "../../ui/useDraft.js";
import { useDispatch, useInputs, useStyle } from "../context.js";
import { preciseCells } from "./clipboard.js";

const pageOfRows = 10;

export function moveFor({
  key,
  shiftKey,
  ctrlKey,
  target,
}: KeyboardEvent): [number, number] | undefined {
  const { selectionStart: start, selectionEnd: end, value, type } = target as HTMLInputElement;
  // The left and right arrow keys leave a cell only if the caret is at that edge of its text, or if
  // all the text is selected.
  const atStart = type === "checkbox" || start === 0;
  const atEnd = type === "checkbox" || end === value.length;
  const far = Number.MAX_SAFE_INTEGER;
  const moves: Record<string, [number, number] | false> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    Enter: [1, 0],
    PageUp: [-pageOfRows, 0],
    PageDown: [pageOfRows, 0],
    Home: ctrlKey && [-far, 0],
    End: ctrlKey && [far, 0],
    ArrowLeft: atStart && [0, -1],
    ArrowRight: atEnd && [0, 1],
  };
  return (!shiftKey && moves[key]) || undefined;
}

export function CellField(props: {
  cell: GridCell;
  label: string;
  active: boolean;
  onEdit(text: string): void;
  /** Called with the clipboard's text when several cells at once are pasted into this cell. */
  onPasteCells(text: string): void;
}): JSX.Element {
  const { cell, label, active, onEdit, onPasteCells } = props;
  const { states } = useStyle().words.reading.grid;
  const { draft, discard, field } = useDraft(cell.text);
  const commit = (): void => {
    if (draft !== undefined && draft !== cell.text) onEdit(draft);
    discard();
  };
  return (
    <input
      {...field}
      class={cell.state}
      size={Math.min(24, Math.max(3, cell.text.length))}
      placeholder={cell.state === "missing" ? "NA" : undefined}
      tabIndex={active ? 0 : -1}
      aria-label={label}
      aria-invalid={cell.state === "bad"}
      title={cell.state === "fine" ? undefined : states[cell.state]}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onBlur={commit}
      onPaste={(event) => {
        const plain = event.clipboardData?.getData("text/plain") ?? "";
        if (!/[\t\r\n]/.test(plain.trim())) return;
        event.preventDefault();
        discard();
        onPasteCells(preciseCells(event.clipboardData?.getData("text/html") ?? "") ?? plain);
      }}
      onKeyDown={(event) => {
        if (event.key === "Escape") discard();
        else if (event.key === "Tab" || moveFor(event)) commit();
      }}
    />
  );
}

export function TypeChoice({
  column,
  active,
}: {
  column: ColumnInfo;
  active: boolean;
}): JSX.Element {
  const dispatch = useDispatch();
  const { grid, options } = useStyle().words.reading;
  const { reading } = useInputs();
  const chosen = reading.types?.find((typed) => typed.column === column.name)?.type;
  const choose = (type: string): void =>
    dispatch({
      type: "reread",
      choices: withType(reading, column.name, (type as ColumnType) || null),
    });
  return (
    <select
      aria-label={grid.type(column.name)}
      tabIndex={active ? 0 : -1}
      value={chosen ?? ""}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <option value="">{chosen ? options.automatic : grid.kinds[column.kind]}</option>
      {columnTypeNames
        .filter((type) => chosen || type !== column.kind)
        .map((type) => (
          <option key={type} value={type}>
            {grid.kinds[type]}
          </option>
        ))}
    </select>
  );
}
