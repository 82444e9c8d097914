import type { JSX } from "preact";
import type { Numeral } from "../../../lib/numbers/numerals.js";
import { useDraft } from "../../ui/useDraft.js";
import { useStyle } from "../context.js";

interface Props {
  label: string;
  value: Numeral | undefined;
  /** Gets the number as typed, with a decimal point. */
  onEnter(text: string): void;
}

// As the page prints a large number.
const inThousands = /^\D*[1-9]\d{0,2}(,\d{3})+(?!\d)/;
const withoutCommas = (text: string): string => text.replaceAll(",", "");

/** Takes either decimal mark, whatever the browser's language, and commits on Enter or leaving. */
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
