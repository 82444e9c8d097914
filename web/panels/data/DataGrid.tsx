// Shows the data as an editable grid of cells.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TableInfo } from "../../../wasm/workspace.js";
import { Select } from "../../ui/Choice.js";
import { VirtualRows } from "../../ui/VirtualRows.js";
import { useDispatch, useInputs, useStyle, useView } from "../context.js";
import { useReply } from "../useReply.js";
import { CellField, moveFor, TypeChoice } from "./GridFields.js";

const columnsAtOnce = 30;

/**
 * A position in the grid, counted from 0. Column −1 is the checkbox that includes or excludes the
 * row.
 */
interface Place {
  row: number;
  column: number;
}

/**
 * Shows the cells as they were read, with a blank last row for adding an observation. Tab moves
 * from cell to cell, and leaves the grid at either end or after Escape.
 */
export function DataGrid({ table }: { table: TableInfo }): JSX.Element {
  const dispatch = useDispatch();
  const { reading, rowsOnShow } = useStyle().words;
  const words = reading.grid;
  const { excluded } = useInputs();
  const visibleRows = useView().stacked.value ? 5 : 15;
  const isReleased = useRef(false);
  const [scrolled, scrollTo] = useState(0);
  const [page, setPage] = useState(0);
  const [place, setPlace] = useState<Place>({ row: 0, column: 0 });
  const wantsFocus = useRef(false);
  const body = useRef<HTMLTableSectionElement>(null);

  const total = table.rows + 1;
  const firstRow = Math.max(0, Math.min(scrolled, total - visibleRows));
  const firstColumn = page < table.columns.length ? page : 0;
  const asked = useMemo(() => ({ table, firstRow, firstColumn }), [table, firstRow, firstColumn]);
  const answer = useReply(
    "cells",
    { firstRow, rows: visibleRows, firstColumn, columns: columnsAtOnce },
    asked,
  );
  const shown = answer?.context ?? asked;
  const columns = shown.table.columns.slice(shown.firstColumn, shown.firstColumn + columnsAtOnce);
  const rows = answer ? [...answer.reply, []].slice(0, visibleRows) : [];
  const lastShown = Math.min(shown.firstRow + visibleRows, table.rows);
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
  const tabMove = (shiftKey: boolean, last: number): [number, number] | undefined => {
    const width = columns.length;
    const to = place.row * width + place.column + (shiftKey ? -1 : 1);
    if (isReleased.current || to < 0 || to >= (last + 1) * width) return undefined;
    return [Math.floor(to / width) - place.row, (to % width) - place.column];
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    // Typing in the blank last row adds another blank row, so the user may move down one row
    // further.
    const isAdding = place.row >= table.rows && (event.target as HTMLInputElement).value !== "";
    const last =
      event.key === "End" ? table.rows - 1 : Math.max(table.rows, place.row) + Number(isAdding);
    const move = event.key === "Tab" ? tabMove(event.shiftKey, last) : moveFor(event);
    if (event.key !== "Shift") isReleased.current = event.key === "Escape";
    if (!move) return;
    event.preventDefault();
    wantsFocus.current = true;
    setPlace({
      row: Math.max(0, Math.min(last, place.row + move[0])),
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
        total={total}
        visible={visibleRows}
        reveal={place.row}
        onScroll={scrollTo}
      >
        <table aria-label={words.grid} aria-rowcount={total + 1} onKeyDown={onKeyDown}>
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
              const isBlank = cells.length === 0;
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
                        checked={!isBlank && !excluded.includes(row)}
                        disabled={isBlank}
                        tabIndex={index === activeRow && activeColumn === -1 ? 0 : -1}
                        aria-label={words.use(row)}
                        onChange={() => dispatch({ type: "toggleRow", row })}
                      />
                      {isBlank ? "+" : row}
                    </label>
                  </th>
                  {columns.map(({ name }, c) => (
                    <td key={name} onFocusIn={focusOn(c)}>
                      <CellField
                        cell={cells[c] ?? { text: "", state: isBlank ? "fine" : "missing" }}
                        label={words.cell(name, row)}
                        active={index === activeRow && c === activeColumn}
                        onEdit={(text) => edit(row, name, text)}
                        onPasteCells={(text) =>
                          dispatch({ type: "pasteCells", pasted: { row, column: name, text } })
                        }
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
      <p class="note">
        {total > visibleRows && `${rowsOnShow(shown.firstRow + 1, lastShown, table.rows)} `}
        {words.hint}
      </p>
    </div>
  );
}
