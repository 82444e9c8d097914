import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { stepBody } from "../../../lib/documents/html.js";
import { symbolOf } from "../../../lib/homework/names.js";
import { stepOf } from "../../../lib/homework/practice.js";
import { mathml, proseMarkup } from "../../../lib/maths/mathml.js";
import { type Askable, askable } from "../../../lib/options/practice.js";
import type { Block, StepBlock } from "../../../lib/steps/blocks.js";
import type { Setting } from "../../../lib/steps/setting.js";
import { type Attempt, intentOf } from "../../state/intent.js";
import { useConfirm } from "../../ui/useConfirm.js";
import { useDispatch, useHomework, useStores } from "../context.js";
import { mount } from "../figures/mount.js";
import { Failure } from "../issues/Failure.js";
import { AnswerField } from "./CheckAnswer.js";
import { CourseReceipt } from "./CourseStanding.js";

interface Props {
  solution: Block[];
  setting: Setting;
}

/** The first hint is the formula, and the second has the numbers in it. */
function Question({
  name,
  step,
  setting,
}: {
  name: Askable;
  step: StepBlock;
  setting: Setting;
}): JSX.Element {
  const dispatch = useDispatch();
  const { attempt } = useHomework();
  const { style } = setting;
  const { decimalMark, practice } = style.words;
  const [hints, setHints] = useState(0);
  const { answers, right } = attempt;
  const { chain, title, meaning } = step;
  const symbol = symbolOf(step.id, setting);
  // A quantity without a symbol has its formula on the left.
  const working = chain?.sides.slice(0, -1).slice(0, symbol ? 2 : 1) ?? [];
  const offset = symbol ? 0 : 1;
  const { tail: _, ...plain } = step;
  const shown = chain && { ...plain, chain: { ...chain, sides: working.slice(0, hints - offset) } };
  return (
    <li>
      <AnswerField
        id={askable[name]}
        setting={setting}
        label={
          <>
            {title} {symbol && <span aria-hidden>{mount(mathml(symbol, decimalMark))}</span>}
          </>
        }
        answer={answers[name] ?? ""}
        final={right !== null}
        onAnswer={(answer) => dispatch({ type: "answer", name, answer, run: `answer ${name}` })}
      >
        {right === null && (
          <button
            type="button"
            aria-label={`${practice.hint}: ${title}`}
            aria-disabled={hints >= working.length + offset}
            onClick={() => setHints(hints + 1)}
          >
            {practice.hint}
          </button>
        )}
        {right !== null && !answers[name]?.trim() && <span class="note">{practice.blank}</span>}
      </AnswerField>
      <div aria-live="polite">
        {hints > 0 && shown && right === null && (
          <>
            <p class="note">{proseMarkup(meaning, decimalMark).map(mount)}</p>
            {stepBody(shown, { style, live: false }).map(mount)}
          </>
        )}
      </div>
    </li>
  );
}

export function PracticeQuestions({ solution, setting }: Props): JSX.Element {
  const { attempt, problem } = useHomework();
  const { analyser, calculator, course, lesson } = useStores();
  const [error, setError] = useState<unknown>();
  const { words, choices } = setting.style;
  const { ask } = problem;
  const { answers, right } = attempt;
  const [confirm, question] = useConfirm();
  const hasBlanks = ask.some((name) => !answers[name]?.trim());
  const mark = async (marked: Attempt): Promise<number> => {
    const verdicts = await Promise.all(
      ask.map((name) =>
        analyser.ask("check", {
          id: askable[name],
          answer: marked.answers[name] ?? "",
          method: choices.method,
        }),
      ),
    );
    return verdicts.filter(({ correct, coarse }) => correct && !coarse).length;
  };
  const finish = (): void => {
    // Answers may have been typed while the question about blanks was open.
    const { attempt: last } = calculator.homework.peek();
    mark(last).then((score) => {
      setError(undefined);
      calculator.dispatch({ type: "finish", problem, attempt: { ...last, right: score } });
    }, setError);
  };
  // A finished attempt that names no problem is this one's only if it earns the same score here.
  const isDoubtful = course?.suspended?.attempt === attempt && !course.suspended.namesProblem;
  useEffect(() => {
    if (!isDoubtful || right === null) return;
    mark(attempt).then((score) => {
      if (score !== right) calculator.dispatch({ type: "restart", intent: intentOf(lesson) });
    }, setError);
  }, [isDoubtful]);
  return (
    <div>
      <ol class="questions" aria-label={words.practice.questions}>
        {ask.map((name) => {
          const step = stepOf(name, solution);
          return step && <Question key={name} name={name} step={step} setting={setting} />;
        })}
      </ol>
      <button
        type="button"
        aria-disabled={right !== null}
        onClick={() => right === null && confirm(hasBlanks && words.practice.unfinished, finish)}
      >
        {words.practice.finish}
      </button>
      {question}
      {error !== undefined && <Failure error={error} />}
      <p class="score" role="status">
        {right !== null && words.practice.score(right, ask.length)}
      </p>
      <CourseReceipt />
    </div>
  );
}
