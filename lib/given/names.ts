// Turns the names that `--given` has for quantities, such as `estimate[1]`, into the titles and
// symbols that a reader is shown.
import type { Kind, QuantityId } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { call, letter, type Maths, word } from "../maths/maths.js";
import { type SumNotation, sumNotations } from "../maths/notation.js";
import { plainMaths } from "../maths/plain.js";
import { type Basics, idOf } from "../numbers/quantities.js";
import type { Setting } from "../steps/setting.js";

/**
 * The name of a quantity, such as `ssModel` or `estimate[1]`. The type lets the compiler catch a
 * misspelt name.
 */
export type QuantityName = Kind | `${Kind}[${number}]`;

/**
 * Converts a name such as `estimate[2]` to an id that is only good for looking up a symbol and a
 * title. The index in brackets is always read as a coefficient's number, and defaults to 1.
 */
export function idOfName(name: string): QuantityId {
  const [kind = "", index] = name.split(/[[\]]/);
  if (name === "p") return idOf("pOfF");
  return idOf(kind as Kind, { term: Number(index ?? 1), other: 1, row: 1 });
}

export function titleOf(id: QuantityId, setting: Setting<Basics>): string {
  return setting.style.words.steps[id.kind](setting.subject(id))[0];
}

/** Returns a quantity's symbol. A t or a p-value also shows its coefficient, as in t(b₁). */
export function symbolOf(id: QuantityId, { symbols }: Setting<Basics>): Maths | undefined {
  const isTest = id.kind === "t" || id.kind === "p";
  return isTest ? call(letter(id.kind), symbols.coefficient(id.term)) : symbols.find(id);
}

export function symbolText(id: QuantityId, setting: Setting<Basics>): string {
  // In plain text, the adjusted R² reads better by name.
  const symbol = (id.kind !== "adjRSquared" && symbolOf(id, setting)) || word(titleOf(id, setting));
  return plainMaths(symbol, setting.style.words.decimalMark);
}

/**
 * Returns the text by which a sentence refers to a quantity. It is usually the symbol, such as SSE,
 * but some quantities have a phrase, such as "the residual degrees of freedom".
 */
export function readerName(name: string, setting: Setting<Basics>): string {
  const id = idOfName(name);
  const phrases: Partial<Record<Kind, string>> = setting.style.words.homework.names;
  return name && (phrases[id.kind] ?? symbolText(id, setting));
}

/**
 * Says which sums of squares the abbreviations SSR, SSE, RSS and ESS stand for, since books swap
 * them. A notation that has none of these, such as U and Q, leaves SSR and SSE as they usually are.
 */
export function abbreviatedSums(sums: SumNotation): { model: string; residual: string } {
  return sumNotations[sums === "u-q" || sums === "fakt-ost" ? "ssr-sse" : sums];
}

/** Replaces a name that depends on the reader's notation, such as SSR or â, by the core's name. */
export function byNotation(name: string, { sums, choices }: Style): string {
  const typed = name.trim().normalize();
  const { model, residual } = abbreviatedSums(choices.sums);
  if (typed === sums.model || typed === model) return "ssModel";
  if (typed === sums.residual || typed === residual) return "ssResidual";
  if (typed !== "â" && typed !== "b̂") return name;
  return (typed === "â") === (choices.line === "ax+b") ? "estimate[1]" : "estimate[0]";
}
