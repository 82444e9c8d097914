// The list of an exercise's questions, with the checking and the final marking of the answers.
import type { JSX } from "preact";
import { useCallback, useMemo, useRef, useState } from "preact/hooks";
import { questionsOf } from "../../../lib/exercise/questions.js";
import type { Ask, Posed } from "../../../lib/exercise/variant.js";

import type { Marking } from "../../../wasm/workspace.js";
import type { Attempt, AttemptCommand } from "../../state/attempt.js";
import { useConfirm } from "../../ui/useConfirm.js";
import { useLatest } from "../../ui/useLoading.js";
import { Failure } from "../issues/Failure.js";
import { QuestionItem } from "./QuestionItem.js";
import { useAsk } from "./useVariant.js";

export interface Attempting {
  posed: Posed;
  attempt: Attempt;
  /** Whether answers can only be typed, and neither checked nor handed in. */
  isSealed?: boolean;
  onAttempt(command: AttemptCommand): void;
}

/**
 * Has the core mark each answered question for which `isWanted` is true. The result has undefined
 * for every other question.
 */
export function marksOf(
  ask: Ask,
  { paper }: Posed,
  { answers }: Attempt,
  isWanted: (name: string) => boolean = () => true,
): Promise<(Marking | undefined)[]> {
  const typed = paper.ask.map((name) => answers[name] ?? "");
  return Promise.all(
    paper.ask.map((name, i) =>
      typed[i]?.trim() && isWanted(name)
        ? ask("mark", { paper, answers: typed.slice(0, i + 1) })
        : undefined,
    ),
  );
}

export function Questions({
  posed,
  attempt,
  isSealed = false,
  onAttempt,
}: Attempting): JSX.Element {
  const ask = useAsk();
  const words = posed.setting.style.words.practice;
  const questions = useMemo(() => questionsOf(posed), [posed]);
  const [confirm, prompt] = useConfirm();
  const [error, setError] = useState<unknown>();
  const { answers, checks, right } = attempt;
  const isJudged = (name: string): boolean => right !== null || checks?.[name]?.stands === true;
  const judged = useLatest(
    useCallback(
      async () => ({ answers, marks: await marksOf(ask, posed, attempt, isJudged) }),
      [ask, posed, attempt],
    ),
  );
  const marks = questions.map(({ name }, i) =>
    isJudged(name) && judged.value?.answers[name] === answers[name]
      ? judged.value?.marks[i]
      : undefined,
  );
  const open = questions
    .filter(({ topic }, i) => !topic.choice && !(marks[i]?.counts && marks[i].follows.length === 0))
    .map(({ answer }) => answer);
  // The student can still type while being asked to confirm blank answers, so `finish` must read
  // the latest attempt.
  const latest = useRef(attempt);
  latest.current = attempt;
  const finish = (): void => {
    const marked = latest.current;
    marksOf(ask, posed, marked).then((all) => {
      setError(undefined);
      const byName = Object.fromEntries(
        questions.map(({ name }, i) => [name, all[i]?.counts === true]),
      );
      onAttempt({ type: "finish", answers: marked.answers, marks: byName });
    }, setError);
  };
  const check = (name: string): void => {
    if (checks?.[name]?.stands) return;
    onAttempt({ type: "check", name });
    marksOf(ask, posed, attempt, (each) => each === name).then((all) => {
      if (all.some((mark) => mark?.verdict?.isNumber === false))
        onAttempt({ type: "refund", name });
    }, setError);
  };
  const hasBlanks = questions.some(({ name }) => !answers[name]?.trim());
  const failure = error ?? judged.error;
  return (
    <>
      <ol class="questions" aria-label={words.questions}>
        {questions.map((question, i) => (
          <QuestionItem
            key={question.name}
            {...{ question, posed, attempt, open, onAttempt }}
            mark={marks[i]}
            onCheck={isSealed ? undefined : () => check(question.name)}
          />
        ))}
      </ol>
      <button
        type="button"
        hidden={isSealed}
        aria-disabled={right !== null}
        onClick={() => right === null && confirm(hasBlanks && words.unfinished, finish)}
      >
        {posed.problem.solution === "never" ? words.finishOnly : words.finish}
      </button>
      {prompt}
      {failure !== undefined && <Failure error={failure} onRetry={judged.retry} />}
      <p class="score" role="status">
        {right !== null && words.score(right, questions.length)}
      </p>
    </>
  );
}
