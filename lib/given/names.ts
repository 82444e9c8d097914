// The names that `--given` has for quantities, and how they are shown to a reader.
import type { Kind, QuantityId } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { call, letter, type Maths, word } from "../maths/maths.js";
import { plainMaths } from "../maths/plain.js";
import { type Basics, idOf } from "../numbers/quantities.js";
import type { Setting } from "../steps/setting.js";

/** As much of a name's id as a symbol and a title need. An index is taken as a term's. */
export function idOfName(name: string): QuantityId {
  const [kind = "", index] = name.split(/[[\]]/);
  if (name === "p") return idOf("pOfF");
  return idOf(kind as Kind, { term: Number(index ?? 1), other: 1, row: 1 });
}

export function titleOf(id: QuantityId, setting: Setting<Basics>): string {
  return setting.style.words.steps[id.kind](setting.subject(id))[0];
}

/** Unlike the symbol in its own step, it says which coefficient a t or a p belongs to. */
export function symbolOf(id: QuantityId, { symbols }: Setting<Basics>): Maths | undefined {
  const isTest = id.kind === "t" || id.kind === "p";
  return isTest ? call(letter(id.kind), symbols.coefficient(id.term)) : symbols.find(id);
}

export function symbolText(id: QuantityId, setting: Setting<Basics>): string {
  // In plain text, the adjusted R² reads better by name.
  const symbol = (id.kind !== "adjRSquared" && symbolOf(id, setting)) || word(titleOf(id, setting));
  return plainMaths(symbol, setting.style.words.decimalMark);
}

/** SSR and SSE name whichever sums the reader's book gives them to. */
export function byNotation(name: string, { sums }: Style): string {
  if (name.trim() === sums.model) return "ssModel";
  return name.trim() === sums.residual ? "ssResidual" : name;
}
