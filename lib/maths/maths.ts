// The layout tree of a formula, from which MathML, LaTeX and plain text are rendered. `bindingOf`
// decides where all three need parentheses.
import type { QuantityId, Sum } from "../../wasm/workspace.js";
import type { Numeral } from "../numbers/numerals.js";

export type Sign =
  "+" | "−" | "×" | "·" | "=" | "≈" | "≥" | "<" | "," | ";" | "Σ" | "∂" | "⋯" | "⋮";

export type Maths =
  | { type: "letter"; text: string }
  | { type: "word"; text: string }
  | { type: "number"; numeral: Numeral }
  | { type: "sign"; text: Sign }
  | { type: "row"; parts: Maths[] }
  | { type: "call"; name: Maths; of: Maths }
  | { type: "fraction"; top: Maths; bottom: Maths }
  | { type: "root"; of: Maths }
  | { type: "sub"; base: Maths; script: Maths }
  | { type: "sup"; base: Maths; script: Maths }
  | { type: "accent"; base: Maths; mark: "bar" | "hat" }
  /**
   * A bar over several letters, as in the mean of xy. Plain text cannot draw the bar, so it uses
   * `name` as a function name: mean(xy).
   */
  | { type: "overline"; of: Maths; name: string }
  | { type: "fence"; of: Maths; bars?: true }
  | { type: "matrix"; rows: Maths[][] }
  | { type: "marked"; of: Maths; id?: QuantityId | undefined; sum?: Sum | undefined };

export const letter = (text: string): Maths => ({ type: "letter", text });
export const word = (text: string): Maths => ({ type: "word", text });
export const number = (numeral: Numeral): Maths => ({ type: "number", numeral });
export const whole = (value: number): Maths => number({ mantissa: String(value) });
export const call = (name: Maths, of: Maths): Maths => ({ type: "call", name, of });
export const fraction = (top: Maths, bottom: Maths): Maths => ({ type: "fraction", top, bottom });
export const sub = (base: Maths, script: Maths): Maths => ({ type: "sub", base, script });
export const sup = (base: Maths, script: Maths): Maths => ({ type: "sup", base, script });
export const bar = (base: Maths): Maths => ({ type: "accent", base, mark: "bar" });
export const hat = (base: Maths): Maths => ({ type: "accent", base, mark: "hat" });
export const fence = (of: Maths): Maths => ({ type: "fence", of });
export const absolute = (of: Maths): Maths => ({ type: "fence", of, bars: true });

export function row(...parts: (Maths | Sign)[]): Maths {
  return {
    type: "row",
    parts: parts.map((part) => (typeof part === "string" ? { type: "sign", text: part } : part)),
  };
}

/** Returns the parts in a row, with `sign` between each pair of them. */
export const joined = (parts: Maths[], sign: Sign): Maths =>
  row(...parts.flatMap((part, i) => (i === 0 ? [part] : [sign, part])));

/** Joins the pieces of a formula that was split for line wrapping into a single row. */
export function rejoined(pieces: Maths[]): Maths {
  return row(...pieces.flatMap((piece) => (piece.type === "row" ? piece.parts : piece)));
}

/**
 * The precedence levels that decide where parentheses are needed. A higher level binds more
 * tightly. `signed` is a formula that starts with a minus sign, and `series` is a Σ.
 */
export const binding = { signed: 0, sum: 1, series: 2, product: 3, atom: 4 } as const;

function isNegative(maths: Maths | undefined): boolean {
  if (maths?.type === "marked") return isNegative(maths.of);
  if (maths?.type === "row") return isNegative(maths.parts[0]);
  if (maths?.type === "number") return maths.numeral.mantissa.startsWith("-");
  return maths?.type === "sign" && maths.text === "−";
}

export function bindingOf(maths: Maths): number {
  if (isNegative(maths)) return binding.signed;
  if (maths.type === "marked") return bindingOf(maths.of);
  if (maths.type === "fraction") return binding.product;
  if (maths.type === "number" && maths.numeral.exponent !== undefined) return binding.product;
  if (maths.type !== "row") return binding.atom;
  const [only, ...others] = maths.parts;
  if (only && others.length === 0) return bindingOf(only);
  const signs = maths.parts.flatMap((part) => (part.type === "sign" ? part.text : []));
  if (signs.includes("+") || signs.includes("−")) return binding.sum;
  return signs.includes("Σ") ? binding.series : binding.product;
}

/**
 * Wraps a formula in parentheses if its precedence is lower than `least`, and otherwise returns it
 * unchanged.
 */
export function boundAs(least: number, maths: Maths): Maths {
  return bindingOf(maths) >= least ? maths : fence(maths);
}

export const squared = (base: Maths): Maths => sup(boundAs(binding.atom, base), whole(2));
export const series = (term: Maths): Maths => row("Σ", boundAs(binding.product, term));

/**
 * A sentence made of text and inline formulas. Its strings are always displayed as text, never as
 * markup.
 */
export type Prose = (string | Maths)[];

export function prose(
  texts: TemplateStringsArray,
  ...values: (string | number | Maths | Prose)[]
): Prose {
  return texts.flatMap((text, i) => {
    const value = values[i] ?? [];
    return [text, typeof value === "number" ? String(value) : value].flat();
  });
}
