import type { Move } from "../../wasm/workspace.js";

/** What goes with one move, or with two together, ready to be put into a sentence. */
export interface Effect {
  move: Move;
  /** With this, the effect is the change that it makes in the first move's change. */
  second: Move | undefined;
  othersAreHeld: boolean;
  y: string;
  /** Of the mean, of the median in percent, or only of the model's prediction. */
  of: "mean" | "median" | "prediction";
  size: string;
  sign: number;
}

/** Names, each with its value or its level. */
export type Conditions = [name: string, value: string][];
