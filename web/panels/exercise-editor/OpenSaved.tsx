// Reopens a saved exercise in the editor, from its link or its file.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fieldsInFile } from "../../../lib/lesson/documents.js";
import { type Fields, lessonOf } from "../../../lib/lesson/fields.js";
import { fieldsInLink } from "../../../lib/lesson/link.js";
import { intentOf } from "../../state/intent.js";
import { useStores, useStyle } from "../context.js";

// The most bytes of a file that are read. A lesson file holds the page, which is about 3 MB, and
// the exercise's table.
const largestFile = 30e6;

/** Opens a saved exercise in place of the current work, which Undo can bring back. */
export function OpenSaved(): JSX.Element {
  const { calculator, view } = useStores();
  const style = useStyle();
  const words = style.words.editor;
  const [hasFailed, setFailed] = useState(false);
  const load = (fields: Fields | undefined): boolean => {
    const lesson = fields && lessonOf(fields, style.choices.language);
    if (!lesson?.practice) return false;
    const { practice, given, choices } = lesson;
    const present = calculator.intent.peek();
    const start = practice.vary ? intentOf({ ...lesson, practice: null }) : present;
    const homework = practice.vary
      ? { ...start.homework, written: practice }
      : { ...intentOf(lesson).homework, withoutData: false, given: present.homework.given };
    // An exercise on given values has no table, so the user's own table is kept.
    const draft =
      practice.vary && given !== null
        ? { ...present.draft, inputs: { ...present.draft.inputs, level: lesson.inputs.level } }
        : start.draft;
    calculator.dispatch({ type: "restart", intent: { ...start, draft, homework } });
    calculator.dispatch({ type: "choose", changes: choices });
    view.tab.value = practice.vary ? view.firstTab : "practice";
    return true;
  };
  const open = (fields: Promise<Fields | undefined>): Promise<void> =>
    fields.then(load).then(
      (isOpen) => setFailed(!isOpen),
      () => setFailed(true),
    );
  return (
    <div class="model-options">
      <label class="stacked">
        {words.itsLink}
        <input
          data-draft
          autocomplete="off"
          onInput={({ currentTarget: { value } }) =>
            open(fieldsInLink(/#[^"\s]*/.exec(value)?.[0] ?? ""))
          }
        />
      </label>
      <label class="stacked">
        {words.itsFile}
        <input
          type="file"
          accept=".html,.htm"
          onChange={({ currentTarget: { files } }) =>
            files?.[0] && open(files[0].slice(0, largestFile).text().then(fieldsInFile))
          }
        />
      </label>
      {hasFailed && (
        <p class="problem" role="alert">
          {words.notAnExercise}
        </p>
      )}
    </div>
  );
}
