import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  practiceOutline,
  practiceTable,
  statement,
  worksheet,
} from "../../../lib/homework/practice.js";
import { freshInputs } from "../../../lib/options/lesson.js";
import { largestSeed, type PracticeProblem } from "../../../lib/options/practice.js";
import type { Block } from "../../../lib/steps/blocks.js";
import { fillIn, requestFor } from "../../../lib/steps/items.js";
import type { PracticeData } from "../../../wasm/workspace.js";
import type { Fit } from "../../engine/desk.js";
import { ScatterPlot } from "../../plots/ScatterPlot.js";
import { Analyser } from "../../state/analyser.js";
import { type Draft, isUnderWay } from "../../state/intent.js";
import { Disclosure } from "../../ui/Disclosure.js";
import { useConfirm } from "../../ui/useConfirm.js";
import { usePrinting } from "../../ui/usePrinting.js";
import { StoresContext, useHomework, useStores, useStyle } from "../context.js";
import { Failure } from "../issues/Failure.js";
import { useReply } from "../useReply.js";
import { useSetting } from "../useSetting.js";
import { CourseWarning } from "./CourseStanding.js";
import { PracticeQuestions } from "./PracticeQuestions.js";
import { PracticeSetUp } from "./PracticeSetUp.js";
import { Solution } from "./Solution.js";

function Activity({ data, fit }: { data: PracticeData; fit: Fit }): JSX.Element | null {
  const { calculator, lesson } = useStores();
  const { problem, attempt } = useHomework();
  const current = useSetting(fit);
  const asked = useMemo(
    () => ({ setting: current, outline: practiceOutline(problem, current) }),
    [problem, current],
  );
  const answer = useReply("explain", requestFor(asked.outline, current), asked);
  const solution = useMemo(
    () => answer && fillIn(answer.context.outline, answer.reply, answer.context.setting),
    [answer],
  );
  const [printing, startPrinting] = usePrinting();
  const [confirm, question] = useConfirm();
  if (!answer || !solution) return null;

  const { setting } = answer.context;
  const { style } = setting;
  const words = style.words.practice;
  const set = (blocks: Block[]): JSX.Element => <Solution blocks={blocks} style={style} />;
  const pose = (changes: Partial<PracticeProblem>): void =>
    confirm(isUnderWay(attempt) && !("ask" in changes) && style.words.page.discard, () =>
      calculator.dispatch({ type: "pose", changes }),
    );
  const paper = printing === "underWay" && worksheet(problem, data, solution, setting);
  return (
    <div class="practice">
      <h2>{words.title(problem.seed)}</h2>
      {paper && <div class="worksheet">{set([...paper.sheet, ...paper.key])}</div>}
      <div>
        <CourseWarning />
        {lesson.editable && (
          <div class="set-up">
            <button type="button" onClick={() => pose({ seed: (problem.seed % largestSeed) + 1 })}>
              {words.another}
            </button>
            <Disclosure title={words.setUp}>
              <PracticeSetUp setting={setting} onPose={pose} onPrint={startPrinting} />
            </Disclosure>
            {question}
            {printing === "denied" && (
              <p class="notice" role="alert">
                {words.notPrinted}
              </p>
            )}
          </div>
        )}
        <div class="overview">
          <div>{set(statement(data, style))}</div>
          <PracticeQuestions key={JSON.stringify(problem)} solution={solution} setting={setting} />
        </div>
        {attempt.right !== null && (
          <>
            <h2>{words.solution}</h2>
            {set(solution)}
            <ScatterPlot report={fit.report} scatter={fit.scatter} style={style} />
          </>
        )}
      </div>
    </div>
  );
}

/** The problem has an analyser of its own, so the reader's table stays as it is. */
function Fitted({ data }: { data: PracticeData }): JSX.Element {
  const stores = useStores();
  const { level } = stores.lesson.inputs;
  const style = useStyle();
  const draft = useMemo(
    (): Draft => ({
      inputs: { ...freshInputs, ...practiceTable(data, style), level },
      policy: "keep",
      basis: null,
    }),
    [data, style, level],
  );
  const [analyser] = useState(() => new Analyser(stores.engine, draft));
  useEffect(() => () => analyser.close(), [analyser]);
  useLayoutEffect(() => analyser.follow(draft), [analyser, draft]);
  const own = useMemo(() => ({ ...stores, analyser }), [stores, analyser]);
  const fit = analyser.result.value?.fit;
  const status = analyser.status.value;
  return (
    <StoresContext.Provider value={own}>
      {status.is === "failed" && <Failure error={status.error} onRetry={() => analyser.retry()} />}
      {fit && <Activity data={data} fit={fit} />}
    </StoresContext.Provider>
  );
}

export function PracticeTab(): JSX.Element {
  const { seed, size, pattern } = useHomework().problem;
  const { starting } = useStyle().words.page;
  const data = useReply("practice", { seed, size, pattern })?.reply;
  return data ? <Fitted data={data} /> : <p class="note">{starting}</p>;
}
