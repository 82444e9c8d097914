// The blocks that a worked solution consists of, before it is printed as text, HTML or LaTeX.
import type { QuantityId, TailArea } from "../../wasm/workspace.js";
import type { Markup } from "../maths/markup.js";
import type { Maths, Prose } from "../maths/maths.js";
import type { Cell } from "../tables/cells.js";

/** A chain of equalities, `left = … = result`. A line may wrap between the pieces of a side. */
export interface Chain {
  left: Maths;
  sides: { relation: "=" | "≈"; pieces: Maths[] }[];
}

export interface StepBlock {
  type: "step";
  id: QuantityId;
  title: string;
  meaning: Prose;
  /** There is no chain if the quantity is undefined, and `note` then gives the reason. */
  chain?: Chain;
  note?: string;
  /** This is set if the middle terms of a long sum are replaced by an ellipsis. */
  isElided?: true;
  tail?: TailArea;
  operands: { id: QuantityId; label: Maths }[];
}

export interface GridBlock {
  type: "grid";
  title: string;
  head: Prose[];
  body: Cell[][];
  /** The rows under the body, such as the totals and the means. */
  foot: Cell[][];
  isElided?: boolean;
}

export type Block =
  | { type: "heading"; text: string; isUnnumbered?: boolean; startsPage?: boolean }
  /** The text that introduces an exercise, as the safe HTML that lib/exercise/story.ts makes. */
  | { type: "story"; markup: Markup[] }
  | { type: "verbatim"; text: string }
  | { type: "subheading"; text: string }
  /** A paragraph. Its title, if it has one, is run in at its start. */
  | { type: "text"; prose: Prose; title?: string }
  | { type: "formula"; chain: Chain }
  | StepBlock
  | GridBlock;

export function equality(left: Maths, ...sides: Maths[]): Chain {
  return { left, sides: sides.map((side) => ({ relation: "=", pieces: [side] })) };
}
