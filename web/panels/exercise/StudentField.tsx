// The field in which a student enters their name or number, which decides their variant of an
// exercise.
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { variantOf } from "../../../lib/exercise/student.js";
import type { ExerciseSettings } from "../../../lib/options/exercise.js";
import { useDraft } from "../../ui/useDraft.js";
import { useStyle } from "../context.js";

const longestName = 100;

export const awaitsStudent = ({ personal, student }: ExerciseSettings): boolean =>
  personal === true && student === undefined;

export function StudentField({
  problem,
  variant,
  onChoose,
}: {
  problem: ExerciseSettings;
  /** The number of the variant that is on the screen. */
  variant: number;
  onChoose(chosen: { student: string; seed: number }): void;
}): JSX.Element {
  const words = useStyle().words.exercise;
  const id = useId();
  const { draft, discard, field } = useDraft(problem.student ?? "");
  const choose = (): void => {
    const student = draft?.trim();
    if (student) onChoose({ student, seed: variantOf(student) });
    discard();
  };
  return (
    <div class="student">
      <div class="buttons">
        <label for={id}>{words.student}</label>
        <input
          {...field}
          id={id}
          maxLength={longestName}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.isComposing) return;
            // A confirmation may take the focus, and this same press of Enter must not answer it.
            event.preventDefault();
            choose();
          }}
        />
        <button type="button" onClick={choose}>
          {words.start}
        </button>
      </div>
      <p class="note" role="status">
        {awaitsStudent(problem) ? words.aboutStudent : words.variant(variant)}
      </p>
    </div>
  );
}
