// The options that control how the data text is parsed.
import type { JSX } from "preact";
import { readingLine } from "../../../lib/input/reading.js";
import type { ReadOptions } from "../../../wasm/workspace.js";
import { Select } from "../../ui/Choice.js";
import { useCalculator, useResult, useStyle } from "../context.js";

const encodings = ["utf-8", "utf-16le", "utf-16be", "windows-1251", "windows-1252", "gbk"];

/**
 * Shows one line that says how the text was read. The line unfolds into options such as the
 * delimiter and the decimal mark.
 */
export function ReadingOptions(): JSX.Element {
  const calculator = useCalculator();
  const style = useStyle();
  const words = style.words.reading;
  const { options } = words;
  const { reading } = calculator.inputs.value;
  const table = useResult()?.table;
  const opened = calculator.intent.value.file;

  // Option values are encoded as JSON, so that one kind of menu can offer strings, numbers and
  // booleans.
  const choice = (
    key: keyof ReadOptions & keyof typeof options,
    offered: [unknown, string][],
  ): JSX.Element => (
    <Select
      label={options[key]}
      options={[[null, options.automatic] as const, ...offered].map(([value, text]) => [
        JSON.stringify(value),
        text,
      ])}
      value={JSON.stringify(reading[key] ?? null)}
      onChoose={(value) =>
        calculator.dispatch({ type: "reread", choices: { [key]: JSON.parse(value) } })
      }
    />
  );
  const yesOrNo: [boolean, string][] = [
    [true, options.yes],
    [false, options.no],
  ];
  return (
    <details class="reading">
      <summary class="note">
        {table ? readingLine(table, opened ?? {}, style) : options.title}
      </summary>
      {opened?.sheets && (
        <Select
          label={options.sheet}
          options={opened.sheets.map((name) => [name, name])}
          value={opened.sheet ?? ""}
          onChoose={(sheet) =>
            calculator.dispatch({ type: "open", file: opened.file, choices: { sheet } })
          }
        />
      )}
      {opened?.encoding && (
        <Select
          label={options.encoding}
          options={[...new Set([...encodings, opened.encoding])].map((name) => [
            name,
            name.toUpperCase(),
          ])}
          value={opened.encoding}
          onChoose={(encoding) =>
            calculator.dispatch({ type: "open", file: opened.file, choices: { encoding } })
          }
        />
      )}
      {choice("shape", Object.entries(words.shapes))}
      {choice("delimiter", Object.entries(words.delimiters))}
      {choice("decimalMark", Object.entries(words.decimalMarks))}
      {choice("dateOrder", Object.entries(words.dateOrders))}
      {choice("header", yesOrNo)}
    </details>
  );
}
