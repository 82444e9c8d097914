// The plot that compares the common kinds of curve, such as linear, exponential and power.
import type { JSX } from "preact";
import type { Style } from "../../lib/languages/style.js";
import type { Families } from "../../wasm/workspace.js";
import { makeFrame, placeText, rangeOf } from "./frame.js";
import { Plot, Points, trace } from "./Plot.js";
import { PlotValues } from "./PlotValues.js";
import { cloudOf } from "./points.js";
import { useWidth } from "./useWidth.js";

/** Draws every kind of curve that could be fitted, over the data in their original units. */
export function FamilyPlot({ families, style }: { families: Families; style: Style }): JSX.Element {
  const [box, width] = useWidth();
  const words = style.words.families;
  const { x, y, xIsDate, points, fits } = families;
  const drawn = fits.flatMap((fit, i) =>
    fit.trace.length > 0 ? { ...fit, look: `group-${i}` } : [],
  );
  if (points.pointX.length === 0) return <figure ref={box} />;
  const frame = makeFrame(
    width,
    rangeOf(points.pointX),
    rangeOf(points.pointY, 0.15),
    style,
    xIsDate,
  );
  return (
    <figure class="plot families" ref={box}>
      <Plot frame={frame} across={x} up={y} label={words.title(y, x)}>
        {drawn.map((fit) => (
          <g key={fit.family} class={fit.look}>
            <path class="line" d={trace(frame, points.x, fit.trace)} />
          </g>
        ))}
        <Points frame={frame} points={cloudOf(points.pointX, points.pointY, points.pointCount)} />
      </Plot>
      <figcaption class="note">
        <ul class="legend">
          {drawn.map(({ family, look }) => (
            <li key={family} class={look}>
              {words.names[family]}
            </li>
          ))}
        </ul>
        <PlotValues
          label={words.curve}
          head={[x, ...drawn.map(({ family }) => words.names[family])]}
          rows={() =>
            points.x.flatMap((at, i) =>
              i % 6 === 0
                ? [[placeText(at, xIsDate, style), ...drawn.map((fit) => fit.trace[i])]]
                : [],
            )
          }
          style={style}
        />
      </figcaption>
    </figure>
  );
}
