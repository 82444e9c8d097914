// An input field for a count.
import type { JSX } from "preact";
import { largestCount } from "../../../lib/options/compound-values.js";
import { NumberField } from "./NumberField.js";

/**
 * Passes a whole number from 1 to `largestCount` to `onEnter`. For any other number it passes null,
 * which means the default.
 */
export function CountField(props: {
  label: string;
  value: number;
  onEnter(count: number | null): void;
}): JSX.Element {
  const { label, value, onEnter } = props;
  const enter = (count: number): void =>
    onEnter(Number.isInteger(count) && count >= 1 && count <= largestCount ? count : null);
  return (
    <NumberField
      label={label}
      value={{ mantissa: String(value) }}
      onEnter={(text) => enter(Number(text))}
    />
  );
}
