// The Sums of squares tab, which pictures SST = SSR + SSE and lets the user try their own line.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Fit } from "../../engine/calculator-session.js";
import { useStyle } from "../context.js";
import { Breakdown } from "./Breakdown.js";
import { TermByTerm } from "./TermByTerm.js";
import { ThreePlots } from "./ThreePlots.js";
import { TrialPanel } from "./TrialPanel.js";
import { TurnControls } from "./Turn.js";
import { useMovedFit } from "./useMovedFit.js";

export function SquaresTab({ fit }: { fit: Fit }): JSX.Element {
  const { page } = useStyle().words;
  const [hasSquares, setSquares] = useState(true);
  const [wantsOwn, setWantsOwn] = useState(false);
  const [share, setShare] = useState(1);
  const offersOwn = fit.scatter.predictor !== null && fit.plan.shape === "line";
  const isOwn = offersOwn && wantsOwn;
  const [moved, setMove] = useMovedFit(fit);
  const turns = Boolean(fit.report.summary.ssModel);
  // The plots are memoized, so that each move of a dragged point redraws them only once, when the
  // core has returned the fit for the new position.
  const plots = useMemo(
    () => (
      <ThreePlots
        fit={moved}
        isAhead={moved !== fit}
        onAhead={setMove}
        form={hasSquares ? "squares" : "segments"}
        share={turns ? share : 1}
      />
    ),
    [moved, fit, hasSquares, turns, share],
  );
  const rows = useMemo(() => <Breakdown fit={fit} />, [fit]);
  const { report } = fit;
  const terms = new Set(
    report.coefficients.map(({ variables }) => variables.map(({ name }) => name).join(":")),
  );
  return (
    <>
      <div class="toolbar">
        {offersOwn && (
          <button type="button" aria-pressed={isOwn} onClick={() => setWantsOwn(!isOwn)}>
            {page.trial.title}
          </button>
        )}
        {!isOwn && (
          <label class="choice">
            <input type="checkbox" checked={hasSquares} onChange={() => setSquares(!hasSquares)} />
            {page.picture.squares}
          </label>
        )}
        {!isOwn && turns && <TurnControls share={share} onTurn={setShare} />}
      </div>
      {isOwn ? <TrialPanel fit={fit} /> : plots}
      {terms.size - Number(report.intercept) > 1 && <TermByTerm report={report} />}
      {!isOwn && rows}
    </>
  );
}
