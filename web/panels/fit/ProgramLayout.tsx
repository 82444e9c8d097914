// The section of the Fit tab that imitates the output of statistics programs.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rSummary } from "../../../lib/documents/r-summary.js";
import { keysOf } from "../../../lib/keys.js";
import { type Layout, programNames } from "../../../lib/options/programs.js";
import type { Fit } from "../../engine/calculator-session.js";
import { Select } from "../../ui/Choice.js";
import { Scroller } from "../../ui/Scroller.js";
import { useLesson, useStyle } from "../context.js";
import { PrintoutView } from "../figures/PrintoutView.js";
import { useReply } from "../useReply.js";

function OtherProgram({ program }: { program: Layout }): JSX.Element | null {
  const { words, choices } = useStyle();
  const isLive = useLesson().panels.includes("steps");
  const pieces = useReply("printout", { program, language: choices.language })?.reply;
  return pieces ? (
    <PrintoutView pieces={pieces} label={words.page.printout} isLive={isLive} />
  ) : null;
}

/**
 * Shows the fit as a chosen program would print it, so that a student can compare it with the
 * printout in their book.
 */
export function ProgramLayout({ fit: { report, plan, firstRows } }: { fit: Fit }): JSX.Element {
  const { page, printouts } = useStyle().words;
  const [wanted, setWanted] = useState<Layout>("r");
  const isPlainLine = plan.shape === "line" && !report.weights && !report.robust;
  const programs = keysOf(programNames).filter((each) => each !== "ti84" || isPlainLine);
  const program = programs.includes(wanted) ? wanted : "r";
  return (
    <div class="nested">
      <div class="toolbar">
        <Select
          label={printouts.program}
          options={programs.map((each) => [each, programNames[each]])}
          value={program}
          onChoose={(chosen) => setWanted(chosen)}
        />
      </div>
      {program === "r" ? (
        <Scroller label={page.printout}>
          <pre>{rSummary(report, firstRows)}</pre>
        </Scroller>
      ) : (
        <OtherProgram program={program} />
      )}
    </div>
  );
}
