// The table of the Sums of squares tab, which gives each observation's contribution to the total,
// regression and residual sums of squares.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { breakdownSheet, trialSheet } from "../../../lib/tables/breakdown.js";
import type { Line } from "../../../wasm/workspace.js";
import { type Fit, firstRowCount } from "../../engine/calculator-session.js";
import { VirtualRows, visibleRows } from "../../ui/VirtualRows.js";
import { useStyle, useView } from "../context.js";
import { SheetTable, Table } from "../figures/SheetTable.js";
import { useReply } from "../useReply.js";

function LongBreakdown({ fit }: { fit: Fit }): JSX.Element {
  const style = useStyle();
  const chosenRow = useView().chosenRow.value;
  const total = fit.report.rowsUsed;
  const [wanted, scrollTo] = useState(0);
  const asked = useMemo(
    () => ({ fit, first: Math.min(wanted, total - visibleRows) }),
    [fit, wanted, total],
  );
  const answer = useReply("rows", { first: asked.first, count: visibleRows }, asked);
  const { fit: shown, first } = answer?.context ?? { fit, first: 0 };
  const rows = answer?.reply ?? fit.firstRows;
  // A new fit arrives before its rows do, and the memo avoids drawing the old rows again in
  // between.
  const [title, table] = useMemo(() => {
    const sheet = breakdownSheet(shown.report, shown.totals, rows, style);
    const body = sheet.body.slice(0, visibleRows);
    return [
      sheet.title,
      <Table key="rows" sheet={{ ...sheet, body }} extent={{ first, total }} rows={rows.row} />,
    ] as const;
  }, [shown, rows, style, first, total]);
  const place = fit.scatter.row.length === total ? fit.scatter.row.indexOf(chosenRow) : -1;
  return (
    <div class="sheet">
      <h2>{title}</h2>
      <VirtualRows
        label={title}
        total={total}
        visible={visibleRows}
        reveal={place}
        onScroll={scrollTo}
      >
        {table}
      </VirtualRows>
    </div>
  );
}

function Rows({ fit }: { fit: Fit }): JSX.Element {
  const style = useStyle();
  const { report, totals, firstRows } = fit;
  if (report.rowsUsed > firstRowCount) return <LongBreakdown fit={fit} />;
  return (
    <SheetTable sheet={breakdownSheet(report, totals, firstRows, style)} rows={firstRows.row} />
  );
}

/**
 * Draws the table of squares for the line that the user drew. For a long table, it asks the core
 * only for the rows in view.
 */
function TrialRows({ fit, line }: { fit: Fit; line: Line }): JSX.Element | null {
  const style = useStyle();
  const total = fit.report.rowsUsed;
  const isLong = total > firstRowCount;
  const [wanted, scrollTo] = useState(0);
  const first = isLong ? Math.min(wanted, total - visibleRows) : 0;
  const asked = useMemo(() => ({ fit, first }), [fit, first]);
  const answer = useReply(
    "trialRows",
    { line, window: { first, count: isLong ? visibleRows : total } },
    asked,
  );
  if (!answer) return null;
  const { reply, context } = answer;
  const sheet = trialSheet(context.fit.report, context.fit.totals, reply, style);
  if (!isLong) return <SheetTable sheet={sheet} rows={reply.rows.row} />;
  return (
    <div class="sheet">
      <h2>{sheet.title}</h2>
      <VirtualRows
        label={sheet.title}
        total={total}
        visible={visibleRows}
        reveal={-1}
        onScroll={scrollTo}
      >
        <Table sheet={sheet} extent={{ first: context.first, total }} rows={reply.rows.row} />
      </VirtualRows>
    </div>
  );
}

/**
 * Draws the table of squares for the fitted line, or for the user's own `line` if that is given. A
 * table that is too wide starts scrolled to the right, where the three columns of squares are.
 */
export function Breakdown({ fit, line }: { fit: Fit; line?: Line }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const { ssTotal } = fit.report.summary;
  const { length } = useStyle().number(ssTotal ?? 0);
  useLayoutEffect(() => {
    const scroller = box.current?.querySelector(".scroller");
    scroller?.scrollTo({ left: scroller.scrollWidth });
  }, [fit.report.formula]);
  return (
    <div ref={box} class="breakdown" style={{ "--characters": length }}>
      {line ? <TrialRows fit={fit} line={line} /> : <Rows fit={fit} />}
    </div>
  );
}
