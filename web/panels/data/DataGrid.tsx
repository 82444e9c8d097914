import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { withType } from "../../../lib/input/answers.js";
import { columnTypeNames } from "../../../lib/options/compound-values.js";
import type { ColumnInfo, ColumnType, GridCell, TableInfo } from "../../../wasm/workspace.js";
import { Select } from "../../ui/Choice.js";
import { useDraft } from "../../ui/useDraft.js";
import { VirtualRows } from "../../ui/VirtualRows.js";
import { useDispatch, useInputs, useStyle, useView } from "../context.js";
import { useReply } from "../useReply.js";
import { RowChoices } from "./RowChoices.js";

const pageOfRows = 10;
const columnsAtOnce = 30;

/** Column −1 is the box that excludes a row. */
interface Place {
  row: number;
  column: number;
}

function moveFor({ key, shiftKey, ctrlKey, target }: KeyboardEvent): [number, number] | undefined {
  const { selectionStart: start, selectionEnd: end, value, type } = target as HTMLInputElement;
  // Left and right leave a cell only from the edge of its text, or with all of it selected.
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

function CellField(props: {
  cell: GridCell;
  label: string;
  active: boolean;
  onEdit(text: string): void;
}): JSX.Element {
  const { cell, label, active, onEdit } = props;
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
      placeholder="NA"
      tabIndex={active ? 0 : -1}
      aria-label={label}
      aria-invalid={cell.state === "bad"}
      title={cell.state === "fine" ? undefined : states[cell.state]}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key === "Escape") discard();
        else if (moveFor(event)) commit();
      }}
    />
  );
}

function TypeChoice({ column, active }: { column: ColumnInfo; active: boolean }): JSX.Element {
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

/** The cells as they were read. Tab goes from cell to cell, and out at either end or after Escape. */
export function DataGrid({ table }: { table: TableInfo }): JSX.Element {
  const dispatch = useDispatch();
  const words = useStyle().words.reading.grid;
  const { excluded } = useInputs();
  const visibleRows = useView().stacked.value ? 5 : 15;
  const isReleased = useRef(false);
  const [scrolled, scrollTo] = useState(0);
  const [page, setPage] = useState(0);
  const [place, setPlace] = useState<Place>({ row: 0, column: 0 });
  const wantsFocus = useRef(false);
  const body = useRef<HTMLTableSectionElement>(null);

  const firstRow = Math.max(0, Math.min(scrolled, table.rows - visibleRows));
  const firstColumn = page < table.columns.length ? page : 0;
  const asked = useMemo(() => ({ table, firstRow, firstColumn }), [table, firstRow, firstColumn]);
  const answer = useReply(
    "cells",
    { firstRow, rows: visibleRows, firstColumn, columns: columnsAtOnce },
    asked,
  );
  const shown = answer?.context ?? asked;
  const columns = shown.table.columns.slice(shown.firstColumn, shown.firstColumn + columnsAtOnce);
  const rows = answer?.reply ?? [];
  const activeRow = Math.min(Math.max(place.row, shown.firstRow), shown.firstRow + rows.length - 1);
  const activeColumn = Math.min(place.column, columns.length - 1);

  useLayoutEffect(() => {
    const field =
      body.current?.rows[place.row - shown.firstRow]?.cells[place.column + 1]?.querySelector(
        "input",
      );
    if (!wantsFocus.current || !field) return;
    wantsFocus.current = false;
    field.focus();
    field.select();
  });
  const tabMove = ({ shiftKey }: KeyboardEvent): [number, number] | undefined => {
    const width = columns.length;
    const to = place.row * width + place.column + (shiftKey ? -1 : 1);
    if (isReleased.current || to < 0 || to >= table.rows * width) return undefined;
    return [Math.floor(to / width) - place.row, (to % width) - place.column];
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const move = event.key === "Tab" ? tabMove(event) : moveFor(event);
    if (event.key !== "Shift") isReleased.current = event.key === "Escape";
    if (!move) return;
    event.preventDefault();
    wantsFocus.current = true;
    setPlace({
      row: Math.max(0, Math.min(table.rows - 1, place.row + move[0])),
      column: Math.max(-1, Math.min(columns.length - 1, place.column + move[1])),
    });
  };
  const edit = (row: number, column: string, text: string): void => {
    dispatch({ type: "edit", edit: { row, cells: [{ column, text, isValue: false }] } });
  };
  const pages = Array.from(
    { length: Math.ceil(table.columns.length / columnsAtOnce) },
    (_, i) => i * columnsAtOnce,
  );

  return (
    <div class="data-grid">
      <VirtualRows
        label={words.grid}
        total={table.rows}
        visible={visibleRows}
        reveal={place.row}
        onScroll={scrollTo}
      >
        <table aria-label={words.grid} aria-rowcount={table.rows + 1} onKeyDown={onKeyDown}>
          <thead>
            <tr aria-rowindex={1}>
              <td />
              {columns.map((column, c) => (
                <th key={column.name} scope="col">
                  {column.name}{" "}
                  <TypeChoice column={column} active={c === Math.max(0, activeColumn)} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody ref={body}>
            {rows.map((cells, r) => {
              const index = shown.firstRow + r;
              const row = index + 1;
              const focusOn = (column: number) => (): void => setPlace({ row: index, column });
              return (
                <tr
                  key={row}
                  aria-rowindex={row + 1}
                  class={excluded.includes(row) ? "left-out" : undefined}
                >
                  <th scope="row" onFocusIn={focusOn(-1)}>
                    <label class="choice">
                      <input
                        type="checkbox"
                        checked={!excluded.includes(row)}
                        tabIndex={index === activeRow && activeColumn === -1 ? 0 : -1}
                        aria-label={words.use(row)}
                        onChange={() => dispatch({ type: "toggleRow", row })}
                      />
                      {row}
                    </label>
                  </th>
                  {columns.map(({ name }, c) => (
                    <td key={name} onFocusIn={focusOn(c)}>
                      <CellField
                        cell={cells[c] ?? { text: "", state: "missing" }}
                        label={words.cell(name, row)}
                        active={index === activeRow && c === activeColumn}
                        onEdit={(text) => edit(row, name, text)}
                      />
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      </VirtualRows>
      {pages.length > 1 && (
        <div class="toolbar">
          <Select
            label={words.columns}
            options={pages.map((first) => [
              String(first),
              `${first + 1}–${Math.min(first + columnsAtOnce, table.columns.length)}`,
            ])}
            value={String(firstColumn)}
            onChoose={(first) => setPage(Number(first))}
          />
        </div>
      )}
      <p class="note">{words.hint}</p>
      <RowChoices />
    </div>
  );
}
