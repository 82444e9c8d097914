// Lets the user enter x and y as two lists, as on a graphing calculator.
import type { JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useCalculator, useInputs, useResult, useStyle } from "../context.js";
import {
  hasEmptyList,
  hasSeparatingComma,
  mostListed,
  oneOnEachLine,
  suitsLists,
  tableText,
} from "./lists.js";

interface Lists {
  /** The text of the table that the two lists stand for. */
  text: string;
  names: string[];
  lists: string[];
  /**
   * For each list, whether its commas are known to separate values, as in `1,2,3`. Until then a
   * comma is read as a decimal mark, as in `1,5`.
   */
  commasSeparate?: boolean[];
}

const empty: Lists = { text: "", names: ["x", "y"], lists: ["", ""] };

const lineCount = (text: string): number => text.split("\n").length;

/**
 * Draws the two lists, with buttons for a line break and a minus sign, which a phone's numeric
 * keypad may lack.
 */
export function TwoLists(): JSX.Element {
  const calculator = useCalculator();
  const { analyser } = calculator;
  const { words } = useStyle();
  const { text } = useInputs();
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
      // The request fails if the table has changed again, and the effect then runs again for the
      // new table.
      () => undefined,
    );
  }, [analyser, result, text, isOurs]);

  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const showCaret = (): void => {
    const [box, pairs] = [field.current, scroller.current];
    if (!box?.matches(":focus") || !pairs) return;
    const line = box.clientHeight / box.rows;
    const bottom = line * lineCount(box.value.slice(0, box.selectionEnd));
    const least = bottom + line / 2 - pairs.clientHeight;
    pairs.scrollTop = Math.min(bottom - line, Math.max(least, pairs.scrollTop));
  };
  useLayoutEffect(showCaret, [shown]);

  const enter = (box: HTMLTextAreaElement): void => {
    const column = Number(box.name);
    const { commasSeparate: before = [false, false] } = shown;
    const separates =
      hasSeparatingComma(box.value) || (before[column] === true && box.value !== "");
    const caret = oneOnEachLine(box.value.slice(0, box.selectionEnd), separates).length;
    const value = oneOnEachLine(box.value, separates);
    if (value !== box.value) {
      box.value = value;
      box.setSelectionRange(caret, caret);
    }
    const lists = shown.lists.with(column, value);
    const typed = tableText(shown.names, lists);
    setShown({ ...shown, lists, text: typed, commasSeparate: before.with(column, separates) });
    calculator.dispatch({ type: "list", text: typed, run: `list ${column} ${lineCount(value)}` });
  };
  const key = (label: string, face: string, inserted: string): JSX.Element => (
    <button
      type="button"
      aria-label={label}
      // The field must keep the focus, or the phone's keypad would close.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => {
        const box = field.current;
        if (!box || !isOurs) return;
        box.focus();
        box.setRangeText(inserted, box.selectionStart, box.selectionEnd, "end");
        enter(box);
      }}
    >
      {face}
    </button>
  );
  return (
    <div class="two-lists">
      {shown.names.map((name, column) => (
        <label key={column} for={id + column}>
          {name}
        </label>
      ))}
      {/* The two lists scroll together, so that each x stays beside its y. */}
      <div ref={scroller} class="pairs">
        {shown.lists.map((list, column) => (
          <textarea
            key={column}
            id={id + column}
            name={String(column)}
            value={isOurs ? list : ""}
            readOnly={!isOurs}
            rows={Math.max(4, ...shown.lists.map((each) => lineCount(each) + 1))}
            wrap="off"
            inputMode="decimal"
            spellcheck={false}
            onFocus={({ currentTarget }) => {
              field.current = currentTarget;
            }}
            onClick={showCaret}
            onInput={({ currentTarget }) => enter(currentTarget)}
          />
        ))}
      </div>
      <div class="keys">
        <button type="button" onClick={() => calculator.dispatch({ type: "replace", text: "" })}>
          {words.reading.clear}
        </button>
        {key(words.lists.minus, "−", "-")}
        {key(words.lists.next, "↵", "\n")}
      </div>
      {hasEmptyList(result?.table) && <p class="note">{words.lists.fillBoth}</p>}
    </div>
  );
}
