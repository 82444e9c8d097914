import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Fit, firstRowCount } from "../engine/analysis.js";
import { breakdownSheet } from "../report/breakdown.js";
import { useStyle, useView } from "./context.js";
import { SheetTable, Table } from "./SheetTable.js";
import { useReply } from "./useReply.js";
import { VirtualRows } from "./VirtualRows.js";

const visibleRows = 15;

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
  const sheet = breakdownSheet(shown.report, shown.totals, rows, style);
  const place = fit.scatter.row.length === total ? fit.scatter.row.indexOf(chosenRow) : -1;
  return (
    <div class="sheet">
      <h2>{sheet.title}</h2>
      <VirtualRows
        label={sheet.title}
        total={total}
        visible={visibleRows}
        reveal={place}
        onScroll={scrollTo}
      >
        <Table
          sheet={{ ...sheet, body: sheet.body.slice(0, visibleRows) }}
          extent={{ first, total }}
          rows={rows.row}
        />
      </VirtualRows>
    </div>
  );
}

export function Breakdown({ fit }: { fit: Fit }): JSX.Element {
  const style = useStyle();
  const { report, totals, firstRows } = fit;
  if (report.rowsUsed > firstRowCount) return <LongBreakdown fit={fit} />;
  return (
    <SheetTable sheet={breakdownSheet(report, totals, firstRows, style)} rows={firstRows.row} />
  );
}
