// Replaces the results while the calculator needs the user to settle a question about the data,
// such as which column is the response.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Issue } from "../../../lib/issue.js";
import { clipped } from "../../../lib/phrasing/phrasing.js";
import { issueMessage } from "../../../lib/tables/messages.js";
import type { TableInfo } from "../../../wasm/workspace.js";
import { describedIn, type Result } from "../../state/analyser.js";
import { firstFormula, startsSmall } from "../../state/picks.js";
import { useDispatch, useStyle } from "../context.js";
import { MarkedData } from "../data/MarkedData.js";
import { ScatterMatrix } from "../describe/Pairs.js";

const mostDrawn = 6;

function ResponseQuestion({
  issue,
  table,
  result,
}: {
  issue: Extract<Issue, { code: "unknownResponse" }>;
  table: TableInfo;
  result: Result;
}): JSX.Element {
  const dispatch = useDispatch();
  const style = useStyle();
  const columns = useMemo(
    () => table.columns.filter(({ name }) => issue.columns.includes(name)),
    [table, issue],
  );
  const drawn = useMemo(() => columns.slice(0, mostDrawn), [columns]);
  // The message consists of a question followed by the reason for asking it, so it is split after
  // the question mark.
  const [question, reason] = issueMessage(issue, style)
    .split(/^(.*?[?？])/s)
    .slice(1);
  return (
    <>
      <div role="status">
        <h2 class="question">{question}</h2>
        <p>{reason}</p>
      </div>
      <div class="buttons responses">
        {columns.map((column) => (
          <button
            key={column.name}
            type="button"
            onClick={() =>
              dispatch({ type: "set", changes: { formula: firstFormula(column, columns, table) } })
            }
          >
            {clipped(column.name)}
          </button>
        ))}
      </div>
      {startsSmall(columns, table) && <p class="note">{style.words.marks.chooseFirst}</p>}
      <ScatterMatrix columns={drawn} described={describedIn(result)} />
    </>
  );
}

export function OpenQuestion({ result }: { result: Result }): JSX.Element {
  const { marks } = useStyle().words;
  const { issue, table } = result;
  const box = useRef<HTMLDivElement>(null);
  // Answering removes the focused control, so the focus is moved to the selected tab of the
  // results.
  useLayoutEffect(() => {
    const element = box.current;
    return () => {
      if (element?.matches(":focus-within"))
        element.closest(".results")?.querySelector<HTMLElement>('[aria-selected="true"]')?.focus();
    };
  }, []);
  return (
    <div class="open-question" ref={box}>
      {issue?.code === "unknownResponse" && table && (
        <ResponseQuestion issue={issue} table={table} result={result} />
      )}
      <section>
        <h2>{marks.title}</h2>
        <MarkedData />
      </section>
    </div>
  );
}
