// The tables of influence measures, with a line for each observation. A long table draws only the
// rows that are scrolled into view.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Sheet } from "../../../lib/tables/cells.js";
import { dfbetasSheet, influenceSheet } from "../../../lib/tables/influence.js";
import type { Report, Window } from "../../../wasm/workspace.js";
import { useRowWindow, VirtualRows } from "../../ui/VirtualRows.js";
import { useStyle } from "../context.js";
import { SheetTable, Table } from "../figures/SheetTable.js";
import { useReply } from "../useReply.js";

interface Part {
  report: Report;
  window: Window;
  scrollTo(first: number): void;
}

function usePart(report: Report): Part {
  const { first, count, scrollTo } = useRowWindow(report.rowsUsed);
  return useMemo(() => ({ report, window: { first, count }, scrollTo }), [report, first, count]);
}

function Shown({ part, sheet, rows }: { part: Part; sheet: Sheet; rows: number[] }): JSX.Element {
  const total = part.report.rowsUsed;
  if (part.window.count === total) return <SheetTable sheet={sheet} rows={rows} />;
  return (
    <div class="sheet">
      <VirtualRows
        label={sheet.title}
        total={total}
        visible={part.window.count}
        reveal={-1}
        onScroll={part.scrollTo}
      >
        <Table sheet={sheet} extent={{ first: part.window.first, total }} rows={rows} />
      </VirtualRows>
    </div>
  );
}

export function InfluenceTable({ report }: { report: Report }): JSX.Element | null {
  const style = useStyle();
  const part = usePart(report);
  const answer = useReply("influence", part.window, part);
  if (!answer) return null;
  const { reply, context } = answer;
  return (
    <Shown part={context} sheet={influenceSheet(context.report, reply, style)} rows={reply.row} />
  );
}

export function DfbetasTable({ report }: { report: Report }): JSX.Element | null {
  const style = useStyle();
  const part = usePart(report);
  const answer = useReply("dfbetas", part.window, part);
  if (!answer) return null;
  const { reply, context } = answer;
  return (
    <Shown part={context} sheet={dfbetasSheet(context.report, reply, style)} rows={reply.row} />
  );
}
