// A worked solution before it is given a medium.
import type { QuantityId, TailArea } from "../../wasm/workspace.js";
import type { Markup } from "../maths/markup.js";
import type { Maths, Prose } from "../maths/maths.js";
import type { Cell } from "../tables/cells.js";

/** `left = … = … = result`. Each side is cut into pieces between which a line may wrap. */
export interface Chain {
  left: Maths;
  sides: { relation: "=" | "≈"; pieces: Maths[] }[];
}

export interface StepBlock {
  type: "step";
  id: QuantityId;
  title: string;
  meaning: Prose;
  /** Absent when the quantity is undefined; `note` then says why. */
  chain?: Chain;
  note?: string;
  /** Some terms of a sum are left out. */
  isElided?: true;
  tail?: TailArea;
  operands: { id: QuantityId; label: Maths }[];
}

export interface GridBlock {
  type: "grid";
  title: string;
  head: Prose[];
  body: Cell[][];
  foot: Cell[];
  isElided?: boolean;
}

export type Block =
  | { type: "heading"; text: string; isUnnumbered?: boolean; startsPage?: boolean }
  /** An author's paragraphs and lists, in the few tags that lib/exercise/story.ts gives. */
  | { type: "story"; markup: Markup[] }
  | { type: "verbatim"; text: string }
  | { type: "text"; prose: Prose }
  | { type: "formula"; chain: Chain }
  | StepBlock
  | GridBlock;

export function equality(left: Maths, ...sides: Maths[]): Chain {
  return { left, sides: sides.map((side) => ({ relation: "=", pieces: [side] })) };
}
