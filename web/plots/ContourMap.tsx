// The contour map on which the user looks for the least-squares line.
import type { JSX } from "preact";
import type { Style } from "../../lib/languages/style.js";
import { significant } from "../../lib/numbers/numerals.js";
import type { Line, Surface } from "../../wasm/workspace.js";
import { makeFrame, rangeOf } from "./frame.js";
import { Handle } from "./Handle.js";
import { Plot } from "./Plot.js";
import { useWidth } from "./useWidth.js";

interface Props {
  surface: Surface;
  line: Line;
  slopeName: string;
  style: Style;
  onMove(line: Line): void;
}

/**
 * Draws contours of the residual sum of squares over all possible lines. The axes are a line's
 * height at x̄ and its slope.
 */
export function ContourMap({ surface, line, slopeName, style, onMove }: Props): JSX.Element {
  const words = style.words.page.trial;
  const [box, width] = useWidth();
  const { best, contours, meanX } = surface;
  const heightOf = ({ intercept, slope }: Line): number => intercept + slope * meanX;
  const outer = contours.at(-1);
  const frame = makeFrame(
    width,
    rangeOf(outer?.heights ?? [0]),
    rangeOf(outer?.slopes ?? [0], 0.1),
    style,
    false,
    220,
  );
  const { x, y } = frame;
  return (
    <figure class="plot" ref={box}>
      <Plot frame={frame} across={style.words.heightAtMean} up={slopeName} label={words.map}>
        {contours.map(({ ssResidual, heights, slopes }, ring) => (
          <g key={ring} class="contour residual">
            <path d={`M${heights.map((at, i) => `${x(at)} ${y(slopes[i] ?? 0)}`).join("L")}z`} />
            <text x={x(heights[0] ?? 0)} y={y(slopes[0] ?? 0) - 3} text-anchor="middle">
              {style.text(significant(ssResidual, 3))}
            </text>
          </g>
        ))}
        <path class="line model" d={`M${x(heightOf(best)) - 6} ${y(best.slope)}h12m-6-6v12`} />
        <circle class="ring" cx={x(heightOf(line))} cy={y(line.slope)} r={4} />
      </Plot>
      <Handle
        knob
        frame={frame}
        at={{ x: heightOf(line), y: line.slope }}
        label={words.mark}
        onMove={(to) => {
          const height = to.x === undefined ? heightOf(line) : x.invert(to.x);
          const slope = to.y === undefined ? line.slope : y.invert(to.y);
          onMove({ intercept: height - slope * meanX, slope });
        }}
      />
      <figcaption class="note">{words.map}</figcaption>
    </figure>
  );
}
