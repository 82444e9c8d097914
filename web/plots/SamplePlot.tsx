// The scatterplot of one simulated sample, with its fitted line.
import type { JSX } from "preact";
import type { Style } from "../../lib/languages/style.js";
import type { DrawnLine, DrawnSample } from "../../wasm/workspace.js";
import { makeFrame, pairedHeight, placeText, rangeOf } from "./frame.js";
import { Plot, withLevels } from "./Plot.js";
import { PlotValues } from "./PlotValues.js";
import { useWidth } from "./useWidth.js";

interface Props {
  sample: DrawnSample;
  /** The fitted lines of the earlier samples. */
  lines: DrawnLine[];
  across: string;
  xIsDate: boolean;
  up: string;
  /**
   * How far above or below its starting place a simulated point may land. The vertical axis allows
   * for this distance, so that it stays fixed between draws.
   */
  scatter: number;
  /**
   * The index of the sample whose drawing is animated, if any. A new index restarts the animation.
   */
  playing: number | undefined;
  /** The names of the two groups at x = 0 and x = 1, if the predictor is categorical. */
  levels: string[] | undefined;
  style: Style;
}

const mostNumbered = 60;

export function SamplePlot({
  sample,
  lines,
  across,
  xIsDate,
  up,
  scatter,
  playing,
  levels,
  style,
}: Props): JSX.Element {
  const { points, centre, line } = sample;
  const words = style.words.simulation;
  const [box, width] = useWidth();
  const ends = rangeOf(
    points.map(({ fromX }) => fromX),
    levels ? 0.4 : undefined,
  );
  const heights = points.flatMap(({ fromY, y }) => [fromY - scatter, fromY + scatter, y]);
  const frame = makeFrame(width, ends, rangeOf(heights), style, xIsDate, pairedHeight(width));
  const { x, y } = frame;
  const path = ({ intercept, slope }: DrawnLine): string =>
    `M${ends.map((at) => `${x(at)} ${y(intercept + slope * at)}`).join("L")}`;
  const isFew = points.length <= mostNumbered;
  return (
    <figure class="plot sample" ref={box}>
      <Plot
        frame={levels ? withLevels(frame, levels) : frame}
        across={across}
        up={up}
        label={words.samplePlot}
      >
        {lines.map((each, i) => (
          <path key={i} class="earlier model" d={path(each)} />
        ))}
        {centre && <path class="level" d={path(centre)} />}
        <g key={playing} class={playing === undefined ? undefined : "playing"}>
          {points.map((point, i) => (
            <g
              key={i}
              class={point.count === 0 ? "moving unpicked" : "moving"}
              style={{
                "--across": `${x(point.fromX) - x(point.x)}px`,
                "--down": `${y(point.fromY) - y(point.y)}px`,
              }}
            >
              <circle
                cx={x(point.x)}
                cy={y(point.y)}
                r={(isFew ? 4 : 2) * Math.sqrt(Math.max(1, point.count))}
              />
              {isFew && point.count > 1 && (
                <text
                  x={x(point.x)}
                  y={y(point.y) + (y(point.y) < 30 ? 14 + 2 * point.count : -6 - 2 * point.count)}
                  text-anchor="middle"
                >
                  ×{point.count}
                </text>
              )}
            </g>
          ))}
          {line && <path class="line model" d={path(line)} />}
        </g>
      </Plot>
      <figcaption class="note">
        <PlotValues
          label={words.samplePlot}
          head={[across, up]}
          rows={() =>
            points.flatMap((point) =>
              Array.from({ length: point.count }, () => [
                placeText(point.x, xIsDate, style),
                point.y,
              ]),
            )
          }
          style={style}
        />
      </figcaption>
    </figure>
  );
}
