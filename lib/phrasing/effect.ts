// The facts from which each language builds the sentence that interprets a coefficient.
import type { Move } from "../../wasm/workspace.js";

/**
 * The change in the response that is associated with a change in a predictor (`move`), formatted
 * for use in a sentence.
 */
export interface Effect {
  move: Move;
  /**
   * The change in a second predictor, for an interaction. If it is set, `size` is how much this
   * second change alters the effect of `move`.
   */
  second: Move | undefined;
  othersAreHeld: boolean;
  y: string;
  /**
   * What changes: the mean of y, the median of y (in percent, for a logged response), or merely the
   * model's prediction, when the model has no constant term.
   */
  of: "mean" | "median" | "prediction";
  size: string;
  sign: number;
}

/**
 * The predictor values at which an interpretation holds. Each pair is a variable's name and its
 * value or category level.
 */
export type Conditions = [name: string, value: string][];
