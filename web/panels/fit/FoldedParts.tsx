// Two folded sections of the Fit tab: further statistics, and saving fitted values or residuals as
// a column.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { residualSheet } from "../../../lib/tables/fit.js";
import { criteriaSheet, termMeasuresSheet } from "../../../lib/tables/measures.js";
import type { Fit } from "../../engine/calculator-session.js";
import { Abandoned } from "../../engine/engine.js";
import { Select } from "../../ui/Choice.js";
import { useCalculator, useResult, useStyle } from "../context.js";
import { SheetTable } from "../figures/SheetTable.js";
import { useReply } from "../useReply.js";

export function MoreStatistics({ fit }: { fit: Fit }): JSX.Element | null {
  const style = useStyle();
  const answer = useReply("measures", undefined, fit.report);
  if (!answer) return null;
  const { reply: measures, context: report } = answer;
  const ofTerms = termMeasuresSheet(report, measures, style);
  return (
    <>
      {ofTerms.body.length > 0 && (
        <div class={ofTerms.head.length < 3 ? "narrow" : undefined}>
          <SheetTable sheet={ofTerms} />
        </div>
      )}
      <div class="side-by-side">
        <SheetTable
          sheet={{ ...criteriaSheet(report, measures, style), title: style.words.fit.title }}
        />
        <SheetTable sheet={residualSheet(report, style)} />
      </div>
    </>
  );
}

function unusedName(stem: string, names: string[]): string {
  let name = stem;
  for (let count = 2; names.includes(name); count++) name = stem + count;
  return name;
}

export function KeepColumn({ fit }: { fit: Fit }): JSX.Element {
  const calculator = useCalculator();
  const words = useStyle().words.keep;
  const table = useResult()?.table;
  const names = table?.columns.map((column) => column.name) ?? [];
  const [kind, setKind] = useState<"fitted" | "residual">("residual");
  const [typed, setTyped] = useState<string>();
  const name = (typed ?? unusedName(kind, names)).trim();
  const isTaken = names.includes(name);

  const keep = async (): Promise<void> => {
    const { analyser } = calculator;
    try {
      const rows = await analyser.ask("rows", { first: 0, count: fit.report.rowsUsed });
      const text = await analyser.ask("widen", {
        name,
        rows: rows.row,
        values: rows[kind].map(String),
      });
      if (table) calculator.dispatch({ type: "widen", text, read: table.reading });
      setTyped(undefined);
    } catch (error) {
      if (!(error instanceof Abandoned)) analyser.status.value = { is: "failed", error };
    }
  };
  return (
    <>
      <div class="toolbar">
        <Select
          label={words.what}
          options={[
            ["residual", words.residual],
            ["fitted", words.fitted],
          ]}
          value={kind}
          onChoose={(chosen) => setKind(chosen)}
        />
        <label class="field">
          {words.name}
          <input
            class="number"
            value={typed ?? name}
            data-draft
            aria-invalid={isTaken}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button
          type="button"
          disabled={isTaken || name === "" || calculator.busy.value}
          onClick={keep}
        >
          {words.button}
        </button>
      </div>
      <p class="note">{isTaken ? words.taken : words.note}</p>
    </>
  );
}
