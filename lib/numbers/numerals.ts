// The only place where a number is rounded.

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";
export const smallestFixed = 1e-4;
const largestFixed = 1e12;

const powersOfTen = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

// Trailing zeros stay only where they stand for rounding: 0.5 is exact, 0.50000 is not.
function withPoint(sign: number, whole: string, decimals: number, isExact: boolean): string {
  const digits = whole.padStart(decimals + 1, "0");
  const point = digits.length - decimals;
  let end = digits.length;
  while (isExact && end > point && digits[end - 1] === "0") end--;
  const minus = sign < 0 && whole !== "0" ? "-" : "";
  return `${minus}${digits.slice(0, point)}${end > point ? "." : ""}${digits.slice(point, end)}`;
}

// The decimal that a double stands for is rounded, so 2.675 gives 2.68 as it does on paper.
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
  // Up to 14 digits, a double holds the whole number, and is several times as quick.
  if (!(size * scale < 1e14)) return rounded(value, decimals, 0);
  const below = Math.floor(size * scale);
  const whole = size >= (below + 0.5) / scale ? below + 1 : below;
  return withPoint(value, String(whole), decimals, whole / scale === size);
}

function exponentOf(value: number, digits: number): number {
  const log = Math.log10(Math.abs(value));
  const exponent = Math.floor(log);
  // Only near a power of ten can rounding decide.
  if (log - exponent > 1e-9 && log - exponent < 0.97) return exponent;
  return Number(value.toExponential(digits - 1).split("e")[1]);
}

/** A rounded number in the parts that each medium sets in its own way. */
export interface Numeral {
  /** The digits, with a hyphen and a point so that `Number` reads them. */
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

/** Rounds to `digits` significant digits, but never rounds the whole part away. */
export function significant(value: number, digits: number): Numeral {
  if (!isOrdinary(value)) return scientific(value, digits);
  return { mantissa: fixed(value, decimalsFor(value, digits)) };
}

/** Rounds `value` to the decimals that `whole` has at `digits`. */
export function withDecimalsOf(value: number, whole: number, digits: number): Numeral {
  if (!isOrdinary(whole) || Math.abs(value) >= largestFixed) return significant(value, digits);
  return { mantissa: fixed(value, decimalsFor(whole, digits)) };
}

/** The same, unless that would show a part that is not zero as 0. */
export function asPartOf(value: number, whole: number, digits: number): Numeral {
  const numeral = withDecimalsOf(value, whole, digits);
  return Number(numeral.mantissa) === 0 ? significant(value, Math.max(2, digits - 3)) : numeral;
}

/** Rounds R² or r: four decimals at five digits, or more to avoid a false 0 or 1. */
export function proportion(value: number, digits: number): Numeral {
  for (let decimals = digits > 3 ? digits - 1 : digits; ; decimals++) {
    const mantissa = fixed(value, decimals);
    if (Number(mantissa) === 0 && value !== 0) return significant(value, Math.min(digits, 2));
    if (Math.abs(Number(mantissa)) !== 1 || Number(mantissa) === value) return { mantissa };
  }
}

/** A proportion out of 100, to a tenth where that is not falsely 0 or 100. */
export function percentage(value: number): Numeral {
  const { mantissa, exponent } = proportion(value, 4);
  if (exponent !== undefined) return { mantissa, exponent: exponent + 2 };
  return { mantissa: (Number(mantissa) * 100).toFixed(Math.max(0, mantissa.length - 4)) };
}

/** A p-value, from its logarithm where it is too small for a double. */
export function probability(p: number, log10P: number | null, digits: number): Numeral {
  if (p > 1e-300 || log10P === null) return significant(p, digits);
  const exponent = Math.floor(log10P);
  const scaled = scientific(10 ** (log10P - exponent), Math.min(digits, 5));
  return { mantissa: scaled.mantissa, exponent: exponent + (scaled.exponent ?? 0) };
}

/** A value from the data, in full. */
export function inFull(value: number): Numeral {
  const text = String(value);
  const at = text.indexOf("e");
  return at < 0
    ? { mantissa: text }
    : { mantissa: text.slice(0, at), exponent: Number(text.slice(at + 1)) };
}

/** Data as typed, unless it is a computed value with no short form. */
export function asTyped(value: number, digits: number): Numeral {
  const full = inFull(value);
  const isShort = full.mantissa.length < 15 || full.mantissa.replace(/^[-0.]*|\./g, "").length < 15;
  return isShort || Number.isSafeInteger(value) ? full : significant(value, digits);
}

/** `digits`, or more if it takes more to show the first two digits of `spread` beside `value`. */
export function digitsBeside(value: number, spread: number | null, digits: number): number {
  if (!spread || value === 0) return digits;
  return Math.min(17, Math.max(digits, exponentOf(value, 17) - exponentOf(spread, 17) + 2));
}

export function numeralValue({ mantissa, exponent = 0 }: Numeral): number {
  return Number(`${mantissa}e${exponent}`);
}

/** In groups of three from five digits up, so that a year stays whole. */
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
