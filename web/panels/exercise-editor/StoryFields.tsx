// The exercise editor's fields for the title, the story and the units of each column.
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { longest, textFor } from "../../../lib/options/exercise.js";
import { useStyle } from "../context.js";
import { type Writing, withText } from "./writing.js";

export function StoryFields({
  problem,
  write,
  columns,
}: Writing & { columns: string[] }): JSX.Element {
  const words = useStyle().words.editor;
  const id = useId();
  return (
    <>
      <h3>{words.write}</h3>
      <label class="stacked">
        {words.title}
        <input
          value={problem.title ?? ""}
          maxLength={longest.title}
          onInput={({ currentTarget }) => write({ title: currentTarget.value }, "title")}
        />
      </label>
      <label for={id}>{words.text}</label>
      <textarea
        id={id}
        rows={4}
        value={problem.text ?? ""}
        maxLength={longest.text}
        aria-describedby={`${id}-about`}
        onInput={({ currentTarget }) => write({ text: currentTarget.value }, "text")}
      />
      <p class="note" id={`${id}-about`}>
        {words.aboutText}
      </p>
      <div class="toolbar">
        {columns.map((name) => (
          <label key={name} class="field">
            {words.unit(name)}
            <input
              class="number"
              value={textFor(problem.units, name) ?? ""}
              maxLength={longest.title}
              onInput={({ currentTarget }) =>
                write({ units: withText(problem.units, name, currentTarget.value) }, `unit ${name}`)
              }
            />
          </label>
        ))}
      </div>
    </>
  );
}
