// Rounds and formats numbers for display. The page and the reports share these rounding rules.

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";
export const smallestFixed = 1e-4;
const largestFixed = 1e12;

const powersOfTen = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

// Inserts the sign and the decimal point into a string of digits. Trailing zeros are kept only if
// the value was rounded, so 0.5 means exactly a half and 0.50000 does not.
function withPoint(sign: number, whole: string, decimals: number, isExact: boolean): string {
  const digits = whole.padStart(decimals + 1, "0");
  const point = digits.length - decimals;
  let end = digits.length;
  while (isExact && end > point && digits[end - 1] === "0") end--;
  const minus = sign < 0 && whole !== "0" ? "-" : "";
  return `${minus}${digits.slice(0, point)}${end > point ? "." : ""}${digits.slice(point, end)}`;
}

// Rounds value / 10^power to `decimals` places. It rounds the double's shortest decimal form and
// not its binary value, so 2.675 gives 2.68 as it does on paper.
function rounded(value: number, decimals: number, power: number): string {
  if (!Number.isFinite(value)) return String(value).replace("Infinity", "∞");
  const [lead = "", exponent] = Math.abs(value).toExponential().split("e");
  const digits = lead.replace(".", "");
  const shift = Number(exponent) - power + decimals - (digits.length - 1);
  const unit = 10n ** BigInt(Math.abs(shift));
  const whole = shift < 0 ? (BigInt(digits) + unit / 2n) / unit : BigInt(digits) * unit;
  return withPoint(value, String(whole), decimals, shift >= 0);
}

function fixed(value: number, decimals: number): string {
  const size = Math.abs(value);
  const scale = powersOfTen[decimals] ?? Number.POSITIVE_INFINITY;
  // Up to 14 digits, the scaled value fits exactly in a double, which is several times faster than
  // the BigInt arithmetic of `rounded`.
  if (!(size * scale < 1e14)) return rounded(value, decimals, 0);
  const below = Math.floor(size * scale);
  const whole = size >= (below + 0.5) / scale ? below + 1 : below;
  return withPoint(value, String(whole), decimals, whole / scale === size);
}

function exponentOf(value: number, digits: number): number {
  const log = Math.log10(Math.abs(value));
  const exponent = Math.floor(log);
  // Rounding can change the exponent only near a power of ten, as when 9.9999 becomes 10.00.
  if (log - exponent > 1e-9 && log - exponent < 0.97) return exponent;
  return Number(value.toExponential(digits - 1).split("e")[1]);
}

/**
 * A rounded number, split into mantissa and exponent so that text, LaTeX and MathML can each
 * typeset it in their own way.
 */
export interface Numeral {
  /**
   * The digits, written with an ASCII minus and a decimal point so that `Number` can parse them.
   */
  mantissa: string;
  exponent?: number;
}

function scientific(value: number, digits: number): Numeral {
  if (!Number.isFinite(value)) return { mantissa: rounded(value, 0, 0) };
  const exponent = Number(value.toExponential().split("e")[1]);
  const mantissa = rounded(value, digits - 1, exponent);
  return Math.abs(Number(mantissa)) < 10
    ? { mantissa, exponent }
    : { mantissa: Math.sign(value).toFixed(digits - 1), exponent: exponent + 1 };
}

function isOrdinary(value: number): boolean {
  return value === 0 || (Math.abs(value) >= smallestFixed && Math.abs(value) < largestFixed);
}

function decimalsFor(value: number, digits: number): number {
  return Math.min(20, Math.max(0, digits - 1 - exponentOf(value, digits)));
}

/**
 * Rounds to `digits` significant digits, but keeps every digit before the decimal point. Very large
 * and very small values get scientific notation.
 */
export function significant(value: number, digits: number): Numeral {
  if (!isOrdinary(value)) return scientific(value, digits);
  return { mantissa: fixed(value, decimalsFor(value, digits)) };
}

/**
 * Rounds `value` to as many decimal places as `whole` has at `digits` significant digits. For
 * example, if `whole` is 316.25 and `digits` is 5, then 7.1234 becomes 7.12.
 */
export function withDecimalsOf(value: number, whole: number, digits: number): Numeral {
  if (!isOrdinary(whole) || Math.abs(value) >= largestFixed) return significant(value, digits);
  return { mantissa: fixed(value, decimalsFor(whole, digits)) };
}

/**
 * Rounds a part of a total to the same decimal places as the total, `whole`. A nonzero part that
 * would show as 0 gets a few significant digits instead.
 */
export function asPartOf(value: number, whole: number, digits: number): Numeral {
  const numeral = withDecimalsOf(value, whole, digits);
  return Number(numeral.mantissa) === 0 ? significant(value, Math.max(2, digits - 3)) : numeral;
}

/**
 * Rounds a value such as R² or r, to four decimals when `digits` is 5. More decimals are used if
 * the value would otherwise wrongly show as 0 or ±1.
 */
export function proportion(value: number, digits: number): Numeral {
  for (let decimals = digits > 3 ? digits - 1 : digits; ; decimals++) {
    const mantissa = fixed(value, decimals);
    if (Number(mantissa) === 0 && value !== 0) return significant(value, Math.min(digits, 2));
    if (Math.abs(Number(mantissa)) !== 1 || Number(mantissa) === value) return { mantissa };
  }
}

/**
 * Converts a proportion to a percentage with one decimal, or with more if it would otherwise
 * wrongly show as 0 or 100.
 */
export function percentage(value: number): Numeral {
  const { mantissa, exponent } = proportion(value, 4);
  if (exponent !== undefined) return { mantissa, exponent: exponent + 2 };
  return { mantissa: (Number(mantissa) * 100).toFixed(Math.max(0, mantissa.length - 4)) };
}

/**
 * Rounds a p-value. If it is too small for a double, it is computed from its logarithm, `log10P`.
 */
export function probability(p: number, log10P: number | null, digits: number): Numeral {
  if (p > 1e-300 || log10P === null) return significant(p, digits);
  const exponent = Math.floor(log10P);
  const scaled = scientific(10 ** (log10P - exponent), Math.min(digits, 5));
  return { mantissa: scaled.mantissa, exponent: exponent + (scaled.exponent ?? 0) };
}

/** Returns a value unrounded, with the fewest digits that identify the double. */
export function inFull(value: number): Numeral {
  const text = String(value);
  const at = text.indexOf("e");
  return at < 0
    ? { mantissa: text }
    : { mantissa: text.slice(0, at), exponent: Number(text.slice(at + 1)) };
}

/**
 * Returns a data value in full, as the user would have typed it. A value with 15 or more digits was
 * probably computed, so it is rounded to `digits` unless it is an integer.
 */
export function asTyped(value: number, digits: number): Numeral {
  const full = inFull(value);
  const isShort = full.mantissa.length < 15 || full.mantissa.replace(/^[-0.]*|\./g, "").length < 15;
  return isShort || Number.isSafeInteger(value) ? full : significant(value, digits);
}

/**
 * Returns how many significant digits `value` needs to show a difference of size `spread` to two
 * digits, and at least `digits`. For example, 2015.37 with a spread of 0.25 needs 6.
 */
export function digitsBeside(value: number, spread: number | null, digits: number): number {
  if (!spread || value === 0) return digits;
  return Math.min(17, Math.max(digits, exponentOf(value, 17) - exponentOf(spread, 17) + 2));
}

export function numeralValue({ mantissa, exponent = 0 }: Numeral): number {
  return Number(`${mantissa}e${exponent}`);
}

/**
 * Localises a mantissa's minus sign and decimal mark. With `grouped`, an integer part of five or
 * more digits gets thousands separators, so that a year such as 2024 gets none.
 */
export function digitsText(mantissa: string, decimalMark: string, grouped: boolean): string {
  const separator = decimalMark === "," ? "\u202f" : ",";
  const signed = mantissa.includes("-") ? mantissa.replaceAll("-", "−") : mantissa;
  const text = decimalMark === "." ? signed : signed.replace(".", decimalMark);
  if (!grouped) return text;
  return text.replace(/^−?\d{5,}/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, separator));
}

export function numeralText(
  { mantissa, exponent }: Numeral,
  decimalMark: string,
  grouped = false,
): string {
  const text = digitsText(mantissa, decimalMark, grouped);
  if (exponent === undefined) return text;
  const raised = String(exponent).replace(/./g, (c) => superscripts[Number(c)] ?? "⁻");
  return `${text}\u00a0×\u00a010${raised}`;
}
