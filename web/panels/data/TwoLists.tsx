import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useInputs, useResult, useStores, useStyle } from "../context.js";
import { mostListed, oneOnEachLine, suitsLists, tableText } from "./lists.js";

interface Lists {
  /** The table that they stand for. */
  text: string;
  names: string[];
  lists: string[];
}

const empty: Lists = { text: "", names: ["x", "y"], lists: ["", ""] };

/** x and y as on a calculator. A phone's numeric keypad may lack a line break and a minus sign. */
export function TwoLists(): JSX.Element {
  const { calculator, analyser } = useStores();
  const { words } = useStyle();
  const { text, reading } = useInputs();
  const result = useResult();
  const [shown, setShown] = useState(empty);
  const field = useRef<HTMLTextAreaElement>(undefined);
  const isOurs = shown.text === text;
  useEffect(() => {
    const table = result?.table;
    if (isOurs) return;
    if (text === "") setShown(empty);
    if (!suitsLists(table) || result?.draft.inputs.text !== text) return;
    const window = { firstRow: 0, rows: mostListed, firstColumn: 0, columns: 2 };
    analyser.ask("cells", window).then(
      (rows) =>
        setShown({
          text,
          names: table.columns.map(({ name }) => name),
          lists: [0, 1].map((column) => rows.map((cells) => cells[column]?.text).join("\n")),
        }),
      // The table has changed again, and this effect runs for the new one.
      () => undefined,
    );
  }, [analyser, result, text, isOurs]);

  const enter = (box: HTMLTextAreaElement): void => {
    const caret = oneOnEachLine(box.value.slice(0, box.selectionEnd)).length;
    const value = oneOnEachLine(box.value);
    if (value !== box.value) {
      box.value = value;
      box.setSelectionRange(caret, caret);
    }
    const lists = shown.lists.with(Number(box.name), value);
    const typed = tableText(shown.names, lists);
    setShown({ ...shown, lists, text: typed });
    // Choices of how to read another text do not apply to this one.
    const hasChoices = Object.keys(reading).some((key) => key !== "usualMark");
    const run = `list ${box.name} ${value.split("\n").length}`;
    calculator.dispatch(
      hasChoices ? { type: "replace", text: typed } : { type: "type", text: typed, run },
    );
  };
  const key = (label: string, face: string, inserted: string): JSX.Element => (
    <button
      type="button"
      aria-label={label}
      // The keypad closes if its field loses the focus.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => {
        const box = field.current;
        if (!box || !isOurs) return;
        box.focus();
        box.setRangeText(inserted, box.selectionStart, box.selectionEnd, "end");
        if (box.selectionEnd === box.value.length) box.scrollTop = box.scrollHeight;
        enter(box);
      }}
    >
      {face}
    </button>
  );
  return (
    <div class="two-lists">
      {shown.names.map((name, column) => (
        <label key={column}>
          {name}
          <textarea
            name={String(column)}
            value={isOurs ? shown.lists[column] : ""}
            readOnly={!isOurs}
            rows={4}
            inputMode="decimal"
            spellcheck={false}
            onFocus={({ currentTarget }) => {
              field.current = currentTarget;
            }}
            onInput={({ currentTarget }) => enter(currentTarget)}
          />
        </label>
      ))}
      <div class="keys">
        <button type="button" onClick={() => calculator.dispatch({ type: "replace", text: "" })}>
          {words.reading.clear}
        </button>
        {key(words.lists.minus, "−", "-")}
        {key(words.lists.next, "↵", "\n")}
      </div>
    </div>
  );
}
