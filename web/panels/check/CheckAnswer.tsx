// The field in which a student types their own value of a figure, and the feedback on that value.
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { feedbackOf } from "../../../lib/check/verdict.js";
import type { Basics } from "../../../lib/numbers/quantities.js";
import type { Setting } from "../../../lib/steps/setting.js";
import type { AuxiliaryModel, GivenRequest, QuantityId } from "../../../wasm/workspace.js";
import { longestAnswer } from "../../state/attempt.js";
import { VerdictView } from "../figures/VerdictView.js";
import { useReply } from "../useReply.js";

export interface Checked {
  id: QuantityId;
  setting: Setting<Basics>;
  /** The values that the exercise states, if it is an exercise without raw data. */
  given?: GivenRequest | undefined;
  auxiliary?: AuxiliaryModel | undefined;
}

function Feedback({
  id,
  setting,
  given,
  auxiliary,
  answer,
}: Checked & { answer: string }): JSX.Element | null {
  const { method } = setting.style.choices;
  const verdict = useReply(
    given ? "checkGiven" : "check",
    given ? { given, id, answer } : { id, answer, method, auxiliary: auxiliary ?? null },
  )?.reply;
  return verdict ? <VerdictView {...feedbackOf(verdict, setting)} /> : null;
}

/**
 * Draws the answer field and its button. It uses no `<form>`, because a sandboxed frame may not
 * submit one.
 */
export function CheckAnswer(checked: Checked): JSX.Element {
  const id = useId();
  const [answer, setAnswer] = useState("");
  const [submitted, submit] = useState("");
  const { label, button } = checked.setting.style.words.homework.check;
  return (
    <div class="answer">
      <div class="buttons">
        <label for={id}>{label}</label>
        <input
          id={id}
          class="number"
          value={answer}
          maxLength={longestAnswer}
          data-draft
          autocomplete="off"
          onInput={({ currentTarget }) => setAnswer(currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && submit(answer)}
        />
        <button type="button" aria-describedby={id} onClick={() => submit(answer)}>
          {button}
        </button>
      </div>
      <div aria-live="polite">
        {answer.trim() !== "" && answer === submitted && (
          <Feedback key={answer} answer={answer} {...checked} />
        )}
      </div>
    </div>
  );
}
