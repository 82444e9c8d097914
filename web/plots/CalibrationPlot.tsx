// The plot of a calibration, in which x is estimated from a reading of y.
import type { JSX } from "preact";
import type { Style } from "../../lib/languages/style.js";
import type { Calibration, Report, Scatter } from "../../wasm/workspace.js";
import { makeFrame, rangeOf } from "./frame.js";
import { Plot, Points, Ring, trace } from "./Plot.js";
import { cloudOf } from "./points.js";
import { useWidth } from "./useWidth.js";

interface Props {
  report: Report;
  scatter: Scatter;
  found: Calibration;
  style: Style;
}

/**
 * Draws the calibration line with a path from the reading across to the line, and down to the
 * estimated x and its interval.
 */
export function CalibrationPlot({ report, scatter, found, style }: Props): JSX.Element {
  const [box, width] = useWidth();
  const words = style.words.calibration;
  const { sample, meanReading, xIntercept } = found;
  const [slope = 0, intercept = 0] = report.coefficients
    .map(({ estimate }) => estimate ?? 0)
    .reverse();
  // The x-intercept and the limits are drawn only if they lie within one data range of the
  // calibration points.
  const [least, most] = rangeOf(scatter.x, 1);
  const near = (at: number | null): number[] =>
    at !== null && at > least && at < most ? [at] : [];
  const limits = [found.detectionLimit, found.quantificationLimit];
  const places = [
    sample.estimate ?? [],
    ...[sample.lower, sample.upper, xIntercept.estimate, ...limits].map(near),
  ].flat();
  const across = rangeOf([...scatter.x, ...places]);
  const heights = across.map((at) => intercept + slope * at);
  const frame = makeFrame(
    width,
    across,
    rangeOf([...scatter.observed, ...heights], 0.02),
    style,
    scatter.xIsDate,
  );
  const { x, y, left, top, bottom } = frame;
  return (
    <figure class="plot" ref={box}>
      <Plot
        frame={frame}
        across={found.x}
        up={report.responseName}
        label={`${words.title}: ${found.y}, ${found.x}`}
      >
        <path class="line model" d={trace(frame, across, heights)} />
        <Points frame={frame} points={cloudOf(scatter.x, scatter.observed, scatter.count)} />
        <g class="level guides">
          {limits.map((limit, i) =>
            near(limit).map((at) => (
              <g key={i}>
                <path d={`M${x(at)} ${top + 16 * i}V${bottom}`} />
                <text x={x(at) + 4} y={top + 12 + 16 * i}>
                  {words.limitNames[i]}
                </text>
              </g>
            )),
          )}
        </g>
        {near(xIntercept.estimate).map((at) => (
          <Ring key={at} frame={frame} at={{ x: at, y: 0 }} />
        ))}
        {sample.estimate !== null && meanReading !== null && (
          <g class="residual">
            {sample.lower !== null && sample.upper !== null && (
              <path
                class="square"
                d={`M${x(sample.lower)} ${bottom}V${y(meanReading)}H${x(sample.upper)}V${bottom}`}
              />
            )}
            <path
              class="line yours"
              d={`M${left} ${y(meanReading)}H${x(sample.estimate)}V${bottom}`}
            />
          </g>
        )}
      </Plot>
      {sample.lower !== null && <figcaption class="note">{words.picture}</figcaption>}
    </figure>
  );
}
