import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Fit, firstRowCount } from "../engine/analysis.js";
import { breakdownSheet } from "../report/breakdown.js";
import { useStyle } from "./context.js";
import { SheetTable, Table } from "./SheetTable.js";
import { Split } from "./Split.js";
import { useReply } from "./useReply.js";
import { VirtualRows, visibleRows } from "./VirtualRows.js";

function LongBreakdown({ fit }: { fit: Fit }): JSX.Element {
  const style = useStyle();
  const total = fit.report.summary.n;
  const [wanted, scrollTo] = useState(0);
  const window = useReply("rows", {
    first: Math.min(wanted, total - visibleRows),
    count: visibleRows,
  });
  const { reply, request } = window?.current
    ? window
    : { reply: fit.firstRows, request: { first: 0 } };
  const sheet = breakdownSheet(fit.report, fit.totals, reply, style);
  return (
    <div class="sheet">
      <h2>{sheet.title}</h2>
      <VirtualRows label={sheet.title} total={total} onScroll={scrollTo}>
        <Table
          sheet={{ ...sheet, body: sheet.body.slice(0, visibleRows) }}
          extent={{ first: request.first, total }}
        />
      </VirtualRows>
    </div>
  );
}

export function SquaresTab({ fit }: { fit: Fit }): JSX.Element {
  const style = useStyle();
  const { report, totals, firstRows } = fit;
  return (
    <>
      <p class="meaning">{style.words.page.splitIntroduction(report.intercept)}</p>
      <Split report={report} />
      {report.summary.n > firstRowCount ? (
        <LongBreakdown fit={fit} />
      ) : (
        <SheetTable sheet={breakdownSheet(report, totals, firstRows, style)} />
      )}
    </>
  );
}
