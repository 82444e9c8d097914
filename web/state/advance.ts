// One bar for work that makes several passes, whose number is not known until it ends.
import type { Progress, Stage } from "../../wasm/workspace.js";

export interface Advance extends Progress {
  /** How much of the bar was filled when this pass began, and how much is now. */
  from: number;
  filled: number;
}

/** How much of the empty part of the bar one pass fills. */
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
