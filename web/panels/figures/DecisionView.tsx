// Shows a hypothesis test by the critical-value approach.
import type { JSX } from "preact";
import { tailPicture } from "../../../lib/documents/tail.js";
import { decisionSheet, type StatedTest } from "../../../lib/tables/decisions.js";
import type { Report } from "../../../wasm/workspace.js";
import { useStyle } from "../context.js";
import { useReply } from "../useReply.js";
import { mount } from "./mount.js";
import { Table } from "./SheetTable.js";
import { Term } from "./Term.js";

/**
 * Shows one test: its hypotheses, its statistic and critical value, a plot of the rejection region,
 * and the decision.
 */
export function DecisionView({ report, test }: { report: Report; test: StatedTest }): JSX.Element {
  const style = useStyle();
  const { statistic } = test.decision;
  const request = { method: style.choices.method, steps: [test.ids.critical], values: [] };
  const answer = useReply("explain", request, statistic);
  const tail = answer?.reply.steps[0]?.tail;
  const sheet = decisionSheet(report, test, style);
  return (
    <div class="decision">
      <p class="hypotheses">
        {test.hypotheses.map((text, i) => (
          <span key={i}>
            {i === 0 ? (
              <Term of="hypotheses">
                H<sub>0</sub>
              </Term>
            ) : (
              <>
                H<sub>1</sub>
              </>
            )}
            : {text}{" "}
          </span>
        ))}
      </p>
      <div class="side-by-side">
        <Table sheet={sheet} />
        {tail && statistic !== null && mount(tailPicture(tail, style, answer.context))}
      </div>
      <p role="status">{sheet.notes.join(" ")}</p>
    </div>
  );
}
