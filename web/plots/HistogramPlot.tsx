// The histogram of a column or of the residuals.
import type { JSX } from "preact";
import type { Style } from "../../lib/languages/style.js";
import { inFull } from "../../lib/numbers/numerals.js";
import type { Histogram } from "../../wasm/workspace.js";
import { makeFrame, rangeOf } from "./frame.js";
import { Plot, Points } from "./Plot.js";
import { PlotValues } from "./PlotValues.js";
import { useWidth } from "./useWidth.js";

/** Draws a histogram, with a box plot of the same values above it. */
export function HistogramPlot(props: {
  histogram: Histogram;
  name: string;
  style: Style;
}): JSX.Element {
  const { histogram, name, style } = props;
  const { edges, counts, box: five, outliers } = histogram;
  const words = style.words.describe;
  const [box, width] = useWidth();
  if (counts.length === 0) return <figure ref={box} />;
  const tallest = Math.max(...counts);
  const axes = makeFrame(width, rangeOf(edges, 0.03), [0, 1.36 * tallest], style, false, 200);
  const yTicks = axes.yTicks.filter(({ at }) => Number.isInteger(at) && at <= 1.05 * tallest);
  const frame = { ...axes, yTicks };
  const { x, y } = frame;
  const bars = counts.map(
    (count, i) => `M${x(edges[i] ?? 0)} ${y(0)}V${y(count)}H${x(edges[i + 1] ?? 0)}V${y(0)}`,
  );
  const [low, first, median, third, high] = five.map((value) => x(value));
  const level = 1.21 * tallest;
  const [top, middle] = [y(level) - 8, y(level)];
  const whiskers = `M${low} ${top + 4}v8m0-4H${first}M${high} ${top + 4}v8m0-4H${third}`;
  return (
    <figure class="plot" ref={box}>
      <Plot frame={frame} across={name} up={words.count} label={words.histogramOf(name)}>
        <path class="square" d={bars.join("")} />
        <path d={`${whiskers}M${first} ${top}H${third}v16H${first}z`} />
        <path class="line" d={`M${median} ${middle - 8}v16`} />
        <Points
          frame={frame}
          points={outliers.map((at, row) => ({ row, x: at, y: level }))}
          group={4}
        />
      </Plot>
      <figcaption class="note">
        <PlotValues
          label={words.histogramOf(name)}
          head={[name, words.count]}
          rows={() =>
            counts.map((count, i) => [
              `[${edges
                .slice(i, i + 2)
                .map((edge) => style.text(inFull(edge)))
                .join("; ")})`,
              count,
            ])
          }
          style={style}
        />
      </figcaption>
    </figure>
  );
}
