import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { checkOf } from "../../../lib/homework/verdict.js";
import type { Basics } from "../../../lib/numbers/quantities.js";
import type { Setting } from "../../../lib/steps/setting.js";
import type { Aside, GivenRequest, QuantityId } from "../../../wasm/workspace.js";
import { longestAnswer } from "../../state/intent.js";
import { useReply } from "../useReply.js";

export interface Checked {
  id: QuantityId;
  setting: Setting<Basics>;
  /** The known values, if the exercise has no data. */
  given?: GivenRequest | undefined;
  aside?: Aside | undefined;
}

function Feedback({
  id,
  setting,
  given,
  aside,
  answer,
}: Checked & { answer: string }): JSX.Element | null {
  const { method } = setting.style.choices;
  const verdict = useReply(
    given ? "checkGiven" : "check",
    given ? { given, id, answer } : { id, answer, method, aside: aside ?? null },
  )?.reply;
  if (!verdict) return null;
  const { correct, message, causes } = checkOf(verdict, setting);
  return (
    <div class={correct ? (verdict.coarse ? "verdict coarse" : "verdict right") : "verdict"}>
      <p>{message}</p>
      {causes.length > 0 && (
        <ul>
          {causes.map(({ code, message: cause }) => (
            <li key={code}>{cause}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

interface FieldProps extends Checked {
  label: ComponentChildren;
  answer: string;
  onAnswer(answer: string): void;
  /** The answer stands, and is judged without being asked. */
  final?: boolean;
  /** The answer is no part of the work that is saved and undone. */
  isDraft?: boolean;
  /** Buttons to put after the one that checks. */
  children?: ComponentChildren;
}

/** There is no form here, because a sandboxed frame may not submit one. */
export function AnswerField({
  label,
  answer,
  onAnswer,
  final = false,
  isDraft = false,
  children,
  ...checked
}: FieldProps): JSX.Element {
  const id = useId();
  const [submitted, submit] = useState(answer);
  const isJudged = answer.trim() !== "" && (final || answer === submitted);
  return (
    <div class="answer">
      <div class="buttons">
        <label for={id}>{label}</label>
        <input
          id={id}
          class="number"
          value={answer}
          maxLength={longestAnswer}
          data-draft={isDraft || undefined}
          readOnly={final}
          autocomplete="off"
          onInput={({ currentTarget }) => onAnswer(currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && submit(answer)}
        />
        {!final && (
          <button type="button" aria-describedby={id} onClick={() => submit(answer)}>
            {checked.setting.style.words.homework.check.button}
          </button>
        )}
        {children}
      </div>
      <div aria-live="polite">
        {isJudged && <Feedback key={answer} answer={answer} {...checked} />}
      </div>
    </div>
  );
}

export function CheckAnswer(checked: Checked): JSX.Element {
  const [answer, setAnswer] = useState("");
  const { label } = checked.setting.style.words.homework.check;
  return <AnswerField {...checked} label={label} answer={answer} onAnswer={setAnswer} isDraft />;
}
