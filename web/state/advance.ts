// Drives a single progress bar for work that makes several passes, when the number of passes is not
// known in advance.
import type { Progress, Stage } from "../../wasm/workspace.js";

export interface Advance extends Progress {
  /**
   * `from` is the share of the bar that was filled when this pass began, and `filled` is the share
   * that is filled at present.
   */
  from: number;
  filled: number;
}

/**
 * For each stage of a computation, the fraction of the progress bar's empty part that one pass
 * fills. For example, a pass with 0.7 takes a half-full bar to 85%.
 */
const reach: Record<Stage, number> = {
  reading: 0.55,
  summing: 0.7,
  solving: 0.7,
  rows: 0.6,
  drawing: 1,
};

export function advanced(before: Advance | undefined, { stage, share }: Progress): Advance {
  const isSamePass = before?.stage === stage && share >= before.share;
  const from = (isSamePass ? before.from : before?.filled) ?? 0;
  return { stage, share, from, filled: from + (1 - from) * reach[stage] * share };
}
