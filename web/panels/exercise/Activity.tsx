// An exercise as a student sees it: the story, the data, the questions and the worked solution.
import type { ComponentChildren, JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { clipboardTable } from "../../../lib/documents/spreadsheet.js";
import { solutionOf } from "../../../lib/exercise/solution.js";
import { dataBlocks, dataSheet, taskBlocks } from "../../../lib/exercise/statement.js";
import type { Posed } from "../../../lib/exercise/variant.js";
import { useLatest } from "../../ui/useLoading.js";
import { Solution } from "../figures/Solution.js";
import { useDelivery } from "../useDelivery.js";
import { DataPlots } from "./DataPlots.js";
import { type Attempting, Questions } from "./Questions.js";
import { NoVariant, useAsk } from "./useVariant.js";

// A table with up to this many rows may be worked by hand, so it is shown whole. A longer one
// scrolls.
const mostRowsInView = 30;

function ProblemData({ posed }: { posed: Posed }): JSX.Element {
  const { style } = posed.setting;
  const [deliver, outcome] = useDelivery();
  const blocks = useMemo(() => dataBlocks(posed), [posed]);
  const rows = posed.table[0]?.cells.length ?? 0;
  const scrolls = rows > mostRowsInView;
  const copyTable = (): Promise<void> =>
    deliver(() => {
      const { text, html } = clipboardTable(dataSheet(posed), style);
      return [{ copy: text, html }];
    });
  return (
    <div class={scrolls ? "problem-data long" : "problem-data"}>
      <Solution blocks={blocks} style={style} />
      {scrolls && <p class="note scrolls">{style.words.exercise.scrolls(rows)}</p>}
      {posed.table.length > 0 && (
        <>
          <button type="button" onClick={copyTable}>
            {style.words.exercise.copyTable}
          </button>
          {outcome}
          <DataPlots posed={posed} />
        </>
      )}
    </div>
  );
}

function WorkedSolution({ posed }: { posed: Posed }): JSX.Element {
  const ask = useAsk();
  const { style } = posed.setting;
  const solution = useLatest(useCallback(() => solutionOf(ask, posed), [ask, posed]));
  return (
    <>
      <h2>{style.words.practice.solution}</h2>
      {solution.value ? (
        <Solution blocks={solution.value} style={style} />
      ) : (
        <NoVariant {...solution} />
      )}
    </>
  );
}

/**
 * Shows one variant of an exercise for a student to answer. `children` are placed after the score.
 */
export function Activity({
  children,
  ...attempting
}: Attempting & { children?: ComponentChildren }): JSX.Element {
  const { posed, attempt } = attempting;
  const { problem, setting, paper, background } = posed;
  const { story, problemData } = useMemo(
    () => ({
      story: <Solution blocks={taskBlocks(posed)} style={setting.style} />,
      problemData: <ProblemData posed={posed} />,
    }),
    [posed],
  );
  return (
    <>
      {story}
      <div class={background.deduction?.printout ? "overview stacked" : "overview"}>
        {problemData}
        <div>
          <Questions key={paper.problemData.text} {...attempting} />
          {children}
        </div>
      </div>
      {attempt.right !== null && problem.solution !== "never" && <WorkedSolution posed={posed} />}
    </>
  );
}
