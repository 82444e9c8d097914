// Lets the plots follow a dragged point without refitting the whole model at each move.
import { useEffect, useMemo, useState } from "preact/hooks";
import type { PointMove } from "../../../wasm/workspace.js";
import type { Fit } from "../../engine/calculator-session.js";
import { useStores } from "../context.js";
import { useReply } from "../useReply.js";

const still: PointMove = { row: 0, x: 0, y: 0 };

/**
 * Returns the fit as it would be with the dragged point in its new place, and a function that
 * reports that place. The real fit is returned again once the drag has ended and the data have been
 * refitted.
 */
export function useMovedFit(fit: Fit): [Fit, (move: PointMove) => void] {
  const [move, setMove] = useState(still);
  const { view, calculator } = useStores();
  const isOver = !view.dragging.value && !calculator.busy.value;
  useEffect(() => {
    if (isOver) setMove(still);
  }, [isOver]);
  const answer = useReply("moved", move, move);
  const moved = useMemo((): Fit => {
    if (!answer || answer.reply.ssTotal === null || isOver) return fit;
    const { centre, line, ssTotal, ssModel, ssResidual, rSquared } = answer.reply;
    const { report, scatter, totals } = fit;
    const index = scatter.row.indexOf(answer.context.row);
    if (index < 0) return fit;
    const x = scatter.x.with(index, answer.context.x);
    return {
      ...fit,
      report: { ...report, summary: { ...report.summary, ssTotal, ssModel, ssResidual, rSquared } },
      totals: { ...totals, centre },
      scatter: {
        ...scatter,
        x,
        observed: scatter.observed.with(index, answer.context.y),
        fitted: x.map((at) => line.intercept + line.slope * at),
      },
    };
  }, [fit, answer, isOver]);
  return [moved, setMove];
}
