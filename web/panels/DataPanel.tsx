import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { examples } from "../examples.js";
import { listed } from "../report/languages/phrasing.js";
import { noticeMessage } from "../report/messages.js";
import { useCalculator, useStyle } from "./context.js";
import { Problem, useIssue } from "./Problem.js";

export function DataPanel(): JSX.Element {
  const calculator = useCalculator();
  const style = useStyle();
  const { page } = style.words;
  const id = useId();
  const issue = useIssue("data");
  const { text, excluded } = calculator.inputs.value;
  const { table, fit } = calculator.analysis.value ?? {};
  const example = Object.values(examples).find((candidate) => candidate.text === text);
  const dropped = fit?.report.notices.find(({ code }) => code === "rowsDropped");

  // A table pasted into an untouched example takes its place, wherever the caret is.
  const replaceExample = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text/plain").trim() ?? "";
    const box = event.currentTarget as HTMLTextAreaElement;
    if (example && pasted.includes("\n")) box.select();
  };

  return (
    <section class="data">
      <label for={id}>{page.data}</label>
      <textarea
        id={id}
        value={text}
        placeholder={page.dataPlaceholder}
        rows={9}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        aria-invalid={issue !== undefined}
        aria-describedby={`${id}-problem`}
        onPaste={replaceExample}
        onInput={({ currentTarget, inputType }) =>
          calculator.enter(currentTarget.value, /Paste|Drop/.test(inputType) ? "pasted" : "typed")
        }
      />
      <Problem id={`${id}-problem`} issue={issue} />
      {table && (
        <p class="note">
          {page.reading(table)} {dropped && <strong>{noticeMessage(dropped, style)}</strong>}
        </p>
      )}
      {excluded.length > 0 && (
        <p class="note">
          <strong>{page.excluded(listed(excluded))}</strong>{" "}
          <button
            type="button"
            onClick={() => {
              calculator.remember();
              calculator.change({ excluded: [] });
            }}
          >
            {page.includeAll}
          </button>
        </p>
      )}
      {example?.credit && <p class="note">{page.source(example.credit)}</p>}
    </section>
  );
}
