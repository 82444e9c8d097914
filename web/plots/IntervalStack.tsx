// The plot that shows how often confidence intervals cover the true value.
import type { JSX } from "preact";
import type { Style } from "../../lib/languages/style.js";
import type { DrawnInterval } from "../../wasm/workspace.js";
import { makeFrame, type Place, rangeOf } from "./frame.js";
import { Plot } from "./Plot.js";
import { PlotValues } from "./PlotValues.js";
import { useWidth } from "./useWidth.js";

const leastRows = 25;

/**
 * Draws the confidence intervals of the simulated samples one above another, with a vertical line
 * at the true value.
 */
export function IntervalStack({
  intervals,
  truth,
  name,
  percent,
  style,
  onChoose,
}: {
  intervals: DrawnInterval[];
  truth: number;
  name: string;
  percent: string;
  style: Style;
  onChoose(replicate: number): void;
}): JSX.Element {
  const { simulation: words, coefficients } = style.words;
  const [box, width] = useWidth();
  const first = intervals[0]?.replicate ?? 0;
  const across = rangeOf([truth, ...intervals.flatMap(({ lower, upper }) => [lower, upper])]);
  const frame = makeFrame(
    width,
    across,
    [first, first + Math.max(leastRows, intervals.length) + 1],
    style,
    false,
    380,
  );
  const { x, y, top, bottom } = frame;
  const bars = (covering: boolean): string =>
    intervals
      .filter(({ covers }) => covers === covering)
      .map(({ replicate, lower, upper }) => {
        const cross = covering
          ? ""
          : `M${x(upper < truth ? lower : upper) - 3} ${y(replicate + 1) - 3}l6 6m0-6l-6 6`;
        return `M${x(lower)} ${y(replicate + 1)}H${x(upper)}${cross}`;
      })
      .join("");
  const choose = (place: Place): void =>
    onChoose(
      Math.max(first, Math.min(first + intervals.length, Math.round(y.invert(place.y))) - 1),
    );
  return (
    <figure class="plot" ref={box}>
      <Plot
        frame={frame}
        across={name}
        up={words.sample}
        label={words.intervals(percent)}
        onClick={choose}
      >
        <path class="holding" d={bars(true)} />
        <path class="line residual" d={bars(false)} />
        <path class="level" d={`M${x(truth)} ${top}V${bottom}`} />
      </Plot>
      <figcaption class="note">
        {words.intervals(percent)}
        <PlotValues
          label={words.intervals(percent)}
          head={[
            words.sample,
            coefficients.lower(percent),
            coefficients.upper(percent),
            words.coverage,
          ]}
          rows={() =>
            intervals.map(({ replicate, lower, upper, covers }) => [
              String(replicate + 1),
              lower,
              upper,
              covers ? "✓" : "✗",
            ])
          }
          style={style}
        />
      </figcaption>
    </figure>
  );
}
