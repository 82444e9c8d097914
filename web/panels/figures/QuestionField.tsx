// An input field for a hypothesis, a filter on rows or calibration readings.
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Issue } from "../../../lib/issue.js";
import { useCalculator } from "../context.js";
import { IssueMessage } from "../issues/IssueMessage.js";

interface Props {
  input: "hypothesis" | "readings" | "subset";
  label: string;
  placeholder?: string;
  hint?: string;
  issue?: Issue | undefined;
}

/**
 * A one-line text field that is bound to one of the calculator's inputs. The results follow as the
 * user types, and any refusal appears under the field.
 */
export function QuestionField({ input, label, placeholder, hint, issue }: Props): JSX.Element {
  const calculator = useCalculator();
  const id = useId();
  return (
    <div class="question">
      <label for={id}>{label}</label>
      <input
        id={id}
        class="formula"
        value={calculator.inputs.value[input] ?? ""}
        placeholder={placeholder}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        aria-invalid={issue !== undefined}
        aria-describedby={`${id}-problem`}
        onInput={({ currentTarget }) =>
          calculator.dispatch({
            type: "set",
            changes: { [input]: currentTarget.value },
            run: input,
          })
        }
      />
      {hint && <p class="note">{hint}</p>}
      <IssueMessage id={`${id}-problem`} issue={issue} />
    </div>
  );
}
