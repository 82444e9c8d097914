// An input field for a number.
import type { JSX } from "preact";
import type { Numeral } from "../../../lib/numbers/numerals.js";
import { useDraft } from "../../ui/useDraft.js";
import { useStyle } from "../context.js";

interface Props {
  label: string;
  value: Numeral | undefined;
  /** Called with the number as it was typed, but with a point as its decimal mark. */
  onEnter(text: string): void;
}

// Matches a number with commas between its thousands, such as 12,345, which is how the page prints
// one.
const inThousands = /^\D*[1-9]\d{0,2}(,\d{3})+(?!\d)/;
const withoutCommas = (text: string): string => text.replaceAll(",", "");

/**
 * Accepts a point or a comma as the decimal mark, whatever the browser's language. It calls
 * `onEnter` when the user presses Enter or leaves the field.
 */
export function NumberField({ label, value, onEnter }: Props): JSX.Element {
  const { decimalMark } = useStyle().words;
  const shown =
    value &&
    value.mantissa.replace(".", decimalMark) + (value.exponent ? `e${value.exponent}` : "");
  const { draft, discard, field } = useDraft(shown ?? "");
  const typed = (decimalMark === "." ? draft?.replace(inThousands, withoutCommas) : draft)
    ?.replace(/\s(?=\d{3})/g, "")
    .trim()
    .replace(",", ".")
    .replace("−", "-");
  const valid = typed === undefined || /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,2})?$/i.test(typed);
  const commit = (): void => {
    if (typed !== undefined && valid) onEnter(typed);
    discard();
  };
  return (
    <label class="field">
      {label}
      <input
        {...field}
        class="number"
        disabled={!value}
        aria-invalid={!valid}
        onBlur={commit}
        onKeyDown={({ key }) => key === "Enter" && valid && commit()}
      />
    </label>
  );
}
