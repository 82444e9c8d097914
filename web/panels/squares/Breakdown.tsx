import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { breakdownSheet } from "../../../lib/tables/breakdown.js";
import { type Fit, firstRowCount } from "../../engine/desk.js";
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
  // A new fit comes before its rows do, and the old ones need not be set again in between.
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

/** A table that is too wide opens at its right end, where the three columns of squares are. */
export function Breakdown({ fit }: { fit: Fit }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const { ssTotal } = fit.report.summary;
  const { length } = useStyle().number(ssTotal ?? 0);
  useLayoutEffect(() => {
    const scroller = box.current?.querySelector(".scroller");
    scroller?.scrollTo({ left: scroller.scrollWidth });
  }, [fit.report.formula]);
  return (
    <div ref={box} class="breakdown" style={{ "--characters": length }}>
      <Rows fit={fit} />
    </div>
  );
}
