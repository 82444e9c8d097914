// The animation in which a horizontal line turns into the fitted line, with the sums of squares on
// the way.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Cells } from "../../../lib/tables/cells.js";
import type { Report, Sum, Trial } from "../../../wasm/workspace.js";
import { useStyle, useView } from "../context.js";
import { CellText } from "../figures/CellText.js";
import { SplitBar } from "../figures/Split.js";
import { useReply } from "../useReply.js";

export type Turned = Trial & { share: number };

const pause = 700;
const duration = 2600;

/**
 * Returns the sums of squares of a line that has turned `share` of the way from horizontal to
 * fitted. It returns undefined once `share` reaches 1.
 */
export function useTurned(share: number): Turned | undefined {
  const answer = useReply("turned", { share }, share);
  return answer && share < 1 && answer.context < 1
    ? { ...answer.reply, share: answer.context }
    : undefined;
}

export function TurnControls({
  share,
  onTurn,
}: {
  share: number;
  onTurn(share: number): void;
}): JSX.Element {
  const { words, sums } = useStyle();
  const view = useView();
  const [started, setStarted] = useState<number>();
  useEffect(() => {
    if (started === undefined) return;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    let request = requestAnimationFrame(function advance(): void {
      const time = Math.min(1, Math.max(0, (performance.now() - started - pause) / duration));
      // If the user prefers reduced motion, the line jumps from horizontal to fitted.
      onTurn(isStill ? Math.floor(time) : Math.round(500 * (1 - Math.cos(Math.PI * time))) / 1000);
      if (time < 1) request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [started, onTurn]);
  return (
    <div class="buttons turn">
      <button
        type="button"
        onClick={({ currentTarget }) => {
          // On a narrow screen the three plots are stacked below the button, so it is scrolled to
          // the top to make room.
          if (view.stacked.peek()) currentTarget.scrollIntoView();
          setStarted(performance.now());
        }}
      >
        {words.turn.play(sums.total)}
      </button>
      <input
        type="range"
        max={1}
        step={0.02}
        value={share}
        aria-label={words.turn.slider}
        onInput={({ currentTarget }) => {
          setStarted(undefined);
          onTurn(currentTarget.valueAsNumber);
        }}
      />
    </div>
  );
}

export function SumHeading(props: {
  report: Report;
  sum: Sum;
  turned: Turned | undefined;
}): JSX.Element {
  const { report, sum, turned } = props;
  const style = useStyle();
  const value = { total: undefined, model: turned?.ssModel, residual: turned?.ssResidual }[sum];
  const cells = new Cells(report, style);
  const cell = typeof value === "number" ? { text: cells.partText(value) } : cells.sum(sum);
  return (
    <p class="sum-heading">
      <span class="sign">
        {{ total: "", model: turned?.cross ? "≠" : "=", residual: "+" }[sum]}
      </span>{" "}
      <span class={sum}>
        <b>{style.sums[sum]}</b> <small>{style.words.sums[sum]}</small> <CellText cell={cell} />
      </span>
    </p>
  );
}

export function TurnCaption({
  report,
  turned,
}: {
  report: Report;
  turned: Turned | undefined;
}): JSX.Element | null {
  const style = useStyle();
  const { ssTotal, ssModel, ssResidual } = report.summary;
  const cells = new Cells(report, style);
  if (!ssTotal) return null;
  const parts = turned ?? { ssModel, ssResidual };
  const { turn } = style.words;
  return (
    <div class="turn-caption">
      <SplitBar
        model={(parts.ssModel ?? 0) / ssTotal}
        residual={(parts.ssResidual ?? 0) / ssTotal}
      />
      {turned ? (
        <p>{turned.share === 0 ? turn.flat : turn.between(cells.partText(turned.cross ?? 0))}</p>
      ) : (
        <p class="r-squared">
          R² = <span class="model">{style.sums.model}</span> /{" "}
          <span class="total">{style.sums.total}</span> ={" "}
          <CellText cell={cells.summary("rSquared")} />{" "}
          {cells.sumsLookOff() && <span class="note">{style.words.roundedApart}</span>}
        </p>
      )}
    </div>
  );
}
