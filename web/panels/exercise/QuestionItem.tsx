// One question of an exercise, with its answer field, hints and feedback.
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { stepBody } from "../../../lib/documents/html.js";
import { feedbackOn, type Question } from "../../../lib/exercise/questions.js";
import { hintsFor, solutionSoFar } from "../../../lib/exercise/solution.js";
import type { Posed } from "../../../lib/exercise/variant.js";
import { proseMarkup } from "../../../lib/maths/mathml.js";
import type { Marking } from "../../../wasm/workspace.js";
import { type Attempt, type AttemptCommand, longestAnswer } from "../../state/attempt.js";
import { mount } from "../figures/mount.js";
import { Solution } from "../figures/Solution.js";
import { VerdictView } from "../figures/VerdictView.js";

interface Props {
  question: Question;
  posed: Posed;
  attempt: Attempt;
  /** The marking of the current answer, if the student is allowed to see it. */
  mark: Marking | undefined;
  /**
   * The values that the student has still to find, which hints and worked steps must not reveal.
   */
  open: number[];
  onAttempt(command: AttemptCommand): void;
  /** Checks the answer. It is undefined if answers may not be checked. */
  onCheck: (() => void) | undefined;
}

interface EntryProps {
  question: Question;
  posed: Posed;
  answer: string;
  isLocked: boolean;
  onAnswer(answer: string): void;
  onEnter(): void;
}

function NumberEntry({
  question,
  posed,
  answer,
  isLocked,
  onAnswer,
  onEnter,
}: EntryProps): JSX.Element {
  const id = useId();
  const symbol = question.prompt.filter((part) => typeof part !== "string");
  return (
    <>
      <label for={id}>
        {question.title}{" "}
        <span aria-hidden>
          {proseMarkup(symbol, posed.setting.style.words.decimalMark).map(mount)}
        </span>
      </label>
      <input
        id={id}
        class="number"
        value={answer}
        maxLength={longestAnswer}
        readOnly={isLocked}
        autocomplete="off"
        onInput={({ currentTarget }) => onAnswer(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && onEnter()}
      />
    </>
  );
}

function ChoiceEntry({ question, answer, isLocked, onAnswer }: EntryProps): JSX.Element {
  const name = useId();
  return (
    <div role="radiogroup" aria-labelledby={name}>
      <div id={name}>{question.title}</div>
      {question.choices.map(({ text }, i) => (
        <label key={text} class="choice">
          <input
            type="radio"
            name={name}
            checked={answer === String(i + 1)}
            disabled={isLocked && answer !== String(i + 1)}
            onChange={() => onAnswer(String(i + 1))}
          />
          {text}
        </label>
      ))}
    </div>
  );
}

/** Draws one question. It uses no `<form>`, because a sandboxed frame may not submit one. */
export function QuestionItem({
  question,
  posed,
  attempt,
  mark,
  open,
  onAttempt,
  onCheck,
}: Props): JSX.Element {
  const { setting, problem } = posed;
  const { style } = setting;
  const { practice, exercise, homework, decimalMark } = style.words;
  const { name, title, choices } = question;
  const [hintsShown, setHintsShown] = useState(0);
  const answer = attempt.answers[name] ?? "";
  const isFinished = attempt.right !== null;
  const checksLeft = (problem.attempts ?? Infinity) - (attempt.checks?.[name]?.count ?? 0);
  const isSpent = checksLeft <= 0 && problem.attempts !== 0;
  const canCheck = !isFinished && problem.attempts !== 0 && onCheck !== undefined;
  const check = (): void => {
    if (canCheck && !isSpent) onCheck();
  };
  const hints = problem.hints === false || isFinished ? [] : hintsFor(question, posed, open);
  const hint = hints.slice(0, hintsShown).at(-1);
  const showsWorking =
    problem.solution === "each" &&
    !isFinished &&
    (isSpent || (choices.length === 0 && mark?.counts && mark.follows.length === 0));
  const Entry = choices.length > 0 ? ChoiceEntry : NumberEntry;
  return (
    <li class="answer">
      <div class="buttons">
        <Entry
          question={question}
          posed={posed}
          answer={answer}
          isLocked={isFinished || isSpent}
          onAnswer={(typed) => onAttempt({ type: "answer", name, answer: typed })}
          onEnter={check}
        />
        {canCheck && (
          <button
            type="button"
            aria-label={`${homework.check.button}: ${title}`}
            aria-disabled={isSpent}
            onClick={check}
          >
            {homework.check.button}
          </button>
        )}
        {hints.length > 0 && (
          <button
            type="button"
            aria-label={`${practice.hint}: ${title}`}
            aria-disabled={hintsShown >= hints.length}
            onClick={() => setHintsShown(Math.min(hints.length, hintsShown + 1))}
          >
            {practice.hint}
          </button>
        )}
        {canCheck && Number.isFinite(checksLeft) && (
          <span class="note">{exercise.checksLeft(checksLeft)}</span>
        )}
        {isFinished && !answer.trim() && <span class="note">{practice.blank}</span>}
      </div>
      <div aria-live="polite">
        {mark && <VerdictView {...feedbackOn(mark, question, answer, setting)} />}
        {hint && !showsWorking && (
          <>
            <p class="note">{proseMarkup(hint.meaning, decimalMark).map(mount)}</p>
            {stepBody(hint, { style, live: false }).map(mount)}
          </>
        )}
        {showsWorking && <Solution blocks={solutionSoFar(question, posed, open)} style={style} />}
      </div>
    </li>
  );
}
