// The plot on which the user drags their own line.
import type { JSX } from "preact";
import type { Style } from "../../lib/languages/style.js";
import type { Line, Report, Scatter } from "../../wasm/workspace.js";
import { Deviations } from "./Deviations.js";
import { makeFrame, rangeOf } from "./frame.js";
import { Handle } from "./Handle.js";
import { Plot, Points } from "./Plot.js";
import { mostDrawnInDetail, pointsOf } from "./points.js";
import { useWidth } from "./useWidth.js";

interface Props {
  report: Report;
  scatter: Scatter;
  line: Line;
  style: Style;
  onMove(line: Line): void;
}

/** Draws the user's line with a knob at each end, and the square of each of its residuals. */
export function TrialPlot({ report, scatter, line, style, onMove }: Props): JSX.Element {
  const { page } = style.words;
  const [box, width] = useWidth();
  const points = pointsOf(scatter).filter(({ excluded }) => !excluded);
  const frame = makeFrame(
    width,
    rangeOf(scatter.x, 0.15),
    rangeOf([...scatter.observed, ...scatter.fitted], 0.3),
    style,
  );
  const heightAt = (x: number): number => line.intercept + line.slope * x;
  const ends = rangeOf(scatter.x, 0.08);
  const turn = (x: number, pivot: number, pixel: number): void => {
    const slope = (frame.y.invert(pixel) - heightAt(pivot)) / (x - pivot);
    onMove({ slope, intercept: heightAt(pivot) - slope * pivot });
  };
  const pixels = frame.x.domain.map((x) => frame.y(heightAt(x)));
  const isOutside = Math.max(...pixels) < frame.top || Math.min(...pixels) > frame.bottom;
  const spans =
    isOutside || points.length > mostDrawnInDetail
      ? []
      : points.map(({ x, y, weight }) => ({ x, from: heightAt(x), to: y, weight }));
  const [across, up] = [scatter.predictor ?? "", report.responseName];
  return (
    <figure class="plot" ref={box}>
      <Plot frame={frame} across={across} up={up} label={page.trial.yours}>
        <Deviations frame={frame} spans={spans} sum="residual" form="squares" />
        <path
          class="line yours"
          d={`M${frame.x.domain.map((x) => `${frame.x(x)} ${frame.y(heightAt(x))}`).join("L")}`}
        />
        <Points frame={frame} points={points} />
      </Plot>
      {ends.map((x, i) => (
        <Handle
          key={i}
          knob
          frame={frame}
          at={{ x, y: heightAt(x) }}
          label={page.trial.end(i === 0)}
          onMove={({ y }) => y !== undefined && turn(x, ends[1 - i] ?? 0, y)}
        />
      ))}
      {isOutside && <figcaption class="note">{style.words.lineOutside}</figcaption>}
    </figure>
  );
}
