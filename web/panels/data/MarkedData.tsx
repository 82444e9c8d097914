// Shows how the pasted text was read, row by row and column by column. The user corrects the
// reading by ticking rows and columns.
import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { linesIn, withLineTaken, withLineToggled } from "../../../lib/input/lines.js";
import type { Issue } from "../../../lib/issue.js";
import { keysOf } from "../../../lib/keys.js";
import { clipped } from "../../../lib/phrasing/phrasing.js";
import type { LeftOutLine, ReadOptions, TableInfo } from "../../../wasm/workspace.js";
import type { Result } from "../../state/analyser.js";
import { Scroller } from "../../ui/Scroller.js";
import { useDispatch, useInputs, useResult, useStyle } from "../context.js";
import { useReply } from "../useReply.js";
import { MarkedColumn, roleOf } from "./MarkedColumn.js";
import { MarkedLine, MarkedRow, RowsNotShown } from "./MarkedRow.js";

// Only the start and the end of a long table are shown, because titles, totals and notes are found
// there.
const rowsAtEachEnd = 12;
const mostColumns = 30;
const longestSplit = 5_000_000;

const automatic: ReadOptions = {
  skip: null,
  headerRow: null,
  firstRow: null,
  lastRow: null,
  transposed: null,
  totals: null,
  notes: null,
  blocks: null,
  take: null,
  leave: null,
  thousands: null,
};

function isInDoubt(row: number, issue: Issue | undefined): boolean {
  if (issue?.code === "ambiguousTotal") return row >= issue.row && row < issue.row + issue.count;
  return issue?.code === "notANumber" && row === issue.row;
}

function Rows({
  result,
  table,
  first,
  count,
}: {
  result: Result;
  table: TableInfo;
  first: number;
  count: number;
}): JSX.Element {
  const dispatch = useDispatch();
  const { grid } = useStyle().words.reading;
  const { excluded, reading } = useInputs();
  const asked = useMemo(() => ({ table, first }), [table, first]);
  const answer = useReply(
    "cells",
    { firstRow: first, rows: count, firstColumn: 0, columns: mostColumns },
    asked,
  );
  const shown = answer?.context ?? asked;
  const roles = shown.table.columns
    .slice(0, mostColumns)
    .map((column) => roleOf(column, result, reading));
  return (
    <>
      {answer?.reply.map((cells, i) => {
        const row = shown.first + i + 1;
        return (
          <MarkedRow
            key={row}
            number={row}
            label={grid.use(row)}
            isUsed={!excluded.includes(row)}
            isInDoubt={isInDoubt(row, result.issue)}
            onToggle={() => dispatch({ type: "toggleRow", row })}
          >
            {cells.map(({ text }, j) => (
              <td key={j} class={`as-${roles[j]}`}>
                {clipped(text)}
              </td>
            ))}
          </MarkedRow>
        );
      })}
    </>
  );
}

function MarkedTable({ result, table }: { result: Result; table: TableInfo }): JSX.Element {
  const dispatch = useDispatch();
  const { text, reading } = useInputs();
  const columns = table.columns.slice(0, mostColumns);
  const span = columns.length;
  const reread = (choices: ReadOptions): void => dispatch({ type: "reread", choices });
  const leftOut = (isWanted: (line: LeftOutLine) => boolean): JSX.Element[] =>
    table.leftOut
      .filter(isWanted)
      .map((line, i) => (
        <MarkedLine
          key={i}
          text={line.text}
          span={span}
          isUsed={false}
          onToggle={() => reread(withLineTaken(reading, text, line))}
        />
      ));
  const lines = reading.leave ? linesIn(text) : [];
  const hidden = Math.max(table.rows - 2 * rowsAtEachEnd, 0);
  const head = hidden > 0 ? rowsAtEachEnd : table.rows;
  return (
    <table>
      <tbody>{leftOut(({ takenFor }) => takenFor === "title")}</tbody>
      <tbody>
        <tr class="names">
          <td />
          {columns.map((column) => (
            <MarkedColumn key={column.name} column={column} table={table} result={result} />
          ))}
        </tr>
        <Rows result={result} table={table} first={0} count={head} />
        <RowsNotShown count={hidden} span={span} />
        {hidden > 0 && (
          <Rows result={result} table={table} first={head + hidden} count={rowsAtEachEnd} />
        )}
        {leftOut(({ takenFor }) => takenFor === "total")}
        {leftOut(({ takenFor }) => takenFor === "note" || takenFor === "beside")}
        {reading.leave?.map((line) => (
          <MarkedLine
            key={`line ${line}`}
            text={lines[line - 1] ?? ""}
            span={span}
            isUsed={false}
            onToggle={() => reread(withLineToggled(reading, "leave", line))}
          />
        ))}
      </tbody>
    </table>
  );
}

/** Shows text that could not be read as a table, with a checkbox to leave out each line. */
function MarkedLines({ issue }: { issue: Issue | undefined }): JSX.Element {
  const dispatch = useDispatch();
  const { text, reading } = useInputs();
  const culprit = issue && "line" in issue ? issue.line : null;
  const lines = useMemo(() => {
    const all = linesIn(text.slice(0, longestSplit))
      .map((line, i) => ({ line, number: i + 1 }))
      .filter(({ line }) => line.trim() !== "");
    const isNearEnd = (place: number): boolean =>
      place < rowsAtEachEnd || place >= all.length - rowsAtEachEnd;
    return all
      .map((line, place) => ({ ...line, place }))
      .filter(({ place, number }) => isNearEnd(place) || number === culprit);
  }, [text, culprit]);
  return (
    <table>
      <tbody>
        {lines.map(({ line, number, place }, i) => (
          <Fragment key={number}>
            <RowsNotShown count={place - (lines[i - 1]?.place ?? -1) - 1} span={1} />
            <MarkedLine
              text={line}
              number={number}
              span={1}
              isUsed={!reading.leave?.includes(number)}
              isInDoubt={number === culprit}
              onToggle={() =>
                dispatch({ type: "reread", choices: withLineToggled(reading, "leave", number) })
              }
            />
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

export function MarkedData(): JSX.Element | null {
  const dispatch = useDispatch();
  const { marks } = useStyle().words;
  const { reading } = useInputs();
  const result = useResult();
  if (!result) return null;
  const { table, issue } = result;
  return (
    <div class="marked-data">
      <p class="note">{table ? marks.hint : marks.linesHint}</p>
      <Scroller label={marks.title}>
        {table ? <MarkedTable result={result} table={table} /> : <MarkedLines issue={issue} />}
      </Scroller>
      {keysOf(automatic).some((key) => (reading[key] ?? null) !== null) && (
        <button type="button" onClick={() => dispatch({ type: "reread", choices: automatic })}>
          {marks.reset}
        </button>
      )}
    </div>
  );
}
