// The controls that restrict the fit to the rows that meet a condition.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ColumnInfo } from "../../../wasm/workspace.js";
import { Select } from "../../ui/Choice.js";
import { useAnalyser, useDispatch, useInputs, useStyle } from "../context.js";
import { NumberField } from "../figures/NumberField.js";
import { QuestionField } from "../figures/QuestionField.js";
import { useReply } from "../useReply.js";

const orders: [string, string][] = [
  ["==", "="],
  ["!=", "≠"],
  ["<", "<"],
  ["<=", "≤"],
  [">", ">"],
  [">=", "≥"],
];

interface ValueProps {
  column: ColumnInfo;
  value: string;
  onChoose(value: string): void;
}

function Level({ column, value, onChoose }: ValueProps): JSX.Element {
  const { filter, selection } = useStyle().words;
  const counted = useReply("describe", {})?.reply?.categories.find(
    ({ name }) => name === column.name,
  );
  const levels = (counted?.levels ?? []).map(({ level }): [string, string] => [level, level]);
  return (
    <Select
      label={filter.value}
      options={[["", selection.none], ...levels]}
      value={value}
      onChoose={onChoose}
    />
  );
}

function Value(props: ValueProps): JSX.Element {
  const { column, value, onChoose } = props;
  const label = useStyle().words.filter.value;
  if (column.kind === "text") return <Level {...props} />;
  if (column.kind === "number")
    return <NumberField label={label} value={{ mantissa: value }} onEnter={onChoose} />;
  return (
    <label class="field">
      {label}
      <input
        type="date"
        value={value}
        onInput={({ currentTarget }) => onChoose(currentTarget.value)}
      />
    </label>
  );
}

/**
 * Builds a condition such as `age > 30` from menus. The condition's text is shown below them, and
 * can also be typed.
 */
export function RowFilter(): JSX.Element | null {
  const dispatch = useDispatch();
  const words = useStyle().words.filter;
  const subset = useInputs().subset?.trim() ?? "";
  const columns = (useAnalyser().surveyed.value?.table?.columns ?? []).filter(({ kind }) =>
    ["number", "text", "date"].includes(kind),
  );
  const [choice, choose] = useState({ label: "", sign: "==", value: "" });
  const column = columns.find(({ label }) => label === choice.label) ?? columns[0];
  if (!column) return null;
  const { sign, value } = choice;
  const clause = `${column.label} ${sign} ${column.kind === "number" ? value : `"${value}"`}`;
  const joined = {
    apply: clause,
    and: `${subset.includes("|") ? `(${subset})` : subset} & ${clause}`,
    or: `${subset} | ${clause}`,
  };
  return (
    <div class="model-options">
      <Select
        label={words.column}
        options={columns.map(({ label, name }) => [label, name])}
        value={column.label}
        onChoose={(label) => choose({ label, sign: "==", value: "" })}
      />
      <Select
        label={words.relation}
        options={
          column.kind === "text"
            ? [
                ["==", words.is],
                ["!=", words.isNot],
              ]
            : orders
        }
        value={sign}
        onChoose={(chosen) => choose({ ...choice, sign: chosen })}
      />
      <Value
        column={column}
        value={value}
        onChoose={(chosen) => choose({ ...choice, value: chosen })}
      />
      <div class="buttons">
        {(["apply", "and", "or"] as const).slice(0, subset ? 3 : 1).map((way) => (
          <button
            key={way}
            type="button"
            onClick={() => value && dispatch({ type: "set", changes: { subset: joined[way] } })}
          >
            {words[way]}
          </button>
        ))}
      </div>
      <QuestionField input="subset" label={words.condition} />
    </div>
  );
}
