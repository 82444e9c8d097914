// The text box in which the user types or pastes data.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useCalculator, useDispatch, useInputs, useLesson, useStyle, useView } from "../context.js";
import { isFromExcel, preciseCells } from "./clipboard.js";
import { examples } from "./examples.js";

// A browser takes seconds to lay out a textarea with many more characters than this limit.
const longestEditable = 300_000;
const startShown = 3_000;

export function DataBox({ id, invalid }: { id: string; invalid: boolean }): JSX.Element {
  const dispatch = useDispatch();
  const { page, reading } = useStyle().words;
  const { editable } = useLesson();
  const isOld = useCalculator().textIsOld.value;
  const [rounded, setRounded] = useState<string>();
  const stacked = useView().stacked.value;
  const { text } = useInputs();
  const tooLong = text.length > longestEditable;

  const replace = (replacement: string): void => dispatch({ type: "replace", text: replacement });
  const onPaste = (event: ClipboardEvent): void => {
    const box = event.currentTarget as HTMLTextAreaElement;
    const html = event.clipboardData?.getData("text/html") ?? "";
    const plain = event.clipboardData?.getData("text/plain") ?? "";
    // Excel also puts a picture of the cells on the clipboard, so a pasted file is opened only if
    // there is no text.
    const file = plain === "" ? event.clipboardData?.files[0] : undefined;
    if (file) dispatch({ type: "open", file });
    if (plain === "") return;

    const pasted = preciseCells(html) ?? plain;
    // A table that is pasted into an unedited example replaces the example, wherever the caret is.
    const isTable = /[\r\n]|[)\]].*[([]|=.*=/.test(pasted.trim());
    const isExample = Object.values(examples).some((example) => example.text === text);
    const whole =
      tooLong ||
      (isExample && isTable) ||
      box.selectionEnd - box.selectionStart === box.value.length;
    if (!whole && pasted === plain && pasted.length < longestEditable) return;
    event.preventDefault();
    if (whole) replace(pasted);
    else if (!isOld)
      dispatch({
        type: "pasteInto",
        text: box.value.slice(0, box.selectionStart) + pasted + box.value.slice(box.selectionEnd),
      });
    setRounded(isFromExcel(html) && /\d[.,]\d/.test(pasted) ? pasted : undefined);
  };

  return (
    <>
      <textarea
        id={id}
        value={tooLong ? `${text.slice(0, startShown)}…` : text}
        readOnly={tooLong || isOld || !editable}
        placeholder={page.dataPlaceholder}
        rows={stacked ? 4 : 9}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        aria-invalid={invalid}
        aria-describedby={`${id}-problem`}
        {...(editable && { onPaste })}
        onInput={({ currentTarget: { value }, inputType }) => {
          if (value === "") replace("");
          else if (/Paste|Drop/.test(inputType)) dispatch({ type: "pasteInto", text: value });
          // Keystrokes with the same `run` key form one undo step. The key changes with the number
          // of lines, so Undo takes back one line at a time.
          else dispatch({ type: "type", text: value, run: `data ${value.split("\n").length}` });
        }}
      />
      {tooLong && (
        <p class="note">
          {reading.startOnly}{" "}
          <button type="button" hidden={!editable} onClick={() => replace("")}>
            {reading.clear}
          </button>
        </p>
      )}
      {rounded === text && <p class="note">{reading.excelRounds}</p>}
    </>
  );
}
