// Plots the predicted response against one predictor, with the other predictors held constant.
import type { JSX } from "preact";
import type { Style } from "../../lib/languages/style.js";
import type { Profile } from "../../wasm/workspace.js";
import { makeFrame, placeText, rangeOf } from "./frame.js";
import { Band, Plot, Points, trace, withLevels } from "./Plot.js";
import { PlotValues } from "./PlotValues.js";
import type { Range } from "./scale.js";
import { useWidth } from "./useWidth.js";

/**
 * Draws one predictor's plot. All such plots get the same vertical range, `heights`, so that their
 * slopes can be compared.
 */
export function ProfilePlot(props: {
  profile: Profile;
  response: string;
  heights: Range;
  height: number;
  style: Style;
}): JSX.Element {
  const { profile, response, heights, height, style } = props;
  const { held, levels, isDate, x, fit, lower, upper } = profile;
  const { profiles, predictions, predicted } = style.words;
  const [box, width] = useWidth();
  const isCategory = levels.length > 0;
  const axes = makeFrame(
    width,
    isCategory ? [-0.5, levels.length - 0.5] : rangeOf(x, 0.03),
    heights,
    style,
    isDate,
    height,
  );
  const frame = isCategory ? withLevels(axes, levels) : axes;
  const label = profiles.label(response, held.name);
  const bars = x.map((at, i) => trace(frame, [at, at], [lower[i] ?? 0, upper[i] ?? 0]));
  const points = x
    .map((at, row) => ({ row, x: at, y: fit[row] ?? 0 }))
    .filter(({ y }) => Number.isFinite(y));
  return (
    <figure class="plot" ref={box}>
      <Plot frame={frame} across={held.name} up={response} label={label}>
        <g class="model">
          {isCategory ? (
            <>
              <path class="line" d={bars.join("")} />
              <Points frame={frame} points={points} />
            </>
          ) : (
            <>
              <Band frame={frame} x={x} lower={lower} upper={upper} />
              <path class="line" d={trace(frame, x, fit)} />
            </>
          )}
        </g>
      </Plot>
      <figcaption class="note">
        <PlotValues
          label={label}
          head={[held.name, predicted(response), predictions.from, predictions.to]}
          rows={() =>
            x.flatMap((at, i) =>
              isCategory || i % 4 === 0
                ? [[levels[i] ?? placeText(at, isDate, style), fit[i], lower[i], upper[i]]]
                : [],
            )
          }
          style={style}
        />
      </figcaption>
    </figure>
  );
}
