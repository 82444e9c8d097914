// Labelled radio buttons and a labelled menu, for choosing one of several options.
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<Value extends string> {
  label: string;
  options: [Value, ComponentChildren][];
  value: Value;
  onChoose(value: Value): void;
}

export function Radios<Value extends string>({
  label,
  options,
  value,
  onChoose,
}: Props<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="radios">
      <legend>{label}</legend>
      {options.map(([option, text]) => (
        <label key={option} class="choice">
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => onChoose(option)}
          />
          {text}
        </label>
      ))}
    </fieldset>
  );
}

export function Select<Value extends string>({
  label,
  options,
  value,
  onChoose,
}: Props<Value>): JSX.Element {
  const id = useId();
  return (
    <span class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChoose(event.currentTarget.value as Value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </span>
  );
}
