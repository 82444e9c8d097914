// Hooks that ask the core for the steps of a worked solution, and turn them into blocks for
// display.
import { useMemo } from "preact/hooks";
import type { Findings } from "../../../lib/analysis/findings.js";
import type { Block } from "../../../lib/steps/blocks.js";
import { fillIn, type Item, requestFor } from "../../../lib/steps/items.js";
import { solutionOutline } from "../../../lib/steps/outline.js";
import type { Setting } from "../../../lib/steps/setting.js";
import type { Fit } from "../../engine/calculator-session.js";
import { useReply } from "../useReply.js";
import { useSetting } from "../useSetting.js";

interface WorkedSolution {
  blocks: Block[];
  setting: Setting;
  /** True if these blocks are out of date and their replacement is still being computed. */
  pending: boolean;
}

export function useSolution(fit: Fit, findings: Findings): WorkedSolution | undefined {
  const setting = useSetting(fit);
  return useBlocks(
    useMemo(() => solutionOutline(setting, findings), [setting, findings]),
    setting,
  );
}

export function useBlocks(outline: Item[], setting: Setting): WorkedSolution | undefined {
  const asked = useMemo(() => ({ setting, outline }), [setting, outline]);
  const answer = useReply("explain", requestFor(asked.outline, setting), asked);
  const pending = answer?.context !== asked;
  return useMemo(() => {
    if (!answer) return undefined;
    const { reply, context } = answer;
    const blocks = fillIn(context.outline, reply, context.setting);
    return { blocks, setting: context.setting, pending };
  }, [answer, pending]);
}
