// The plot of a model that is curved or has groups, with optional confidence and prediction bands.
import type { JSX } from "preact";
import type { Style } from "../../lib/languages/style.js";
import type { Curve, Curves, Prediction, Report } from "../../wasm/workspace.js";
import { type Frame, makeFrame, placeText, rangeOf } from "./frame.js";
import { Band, Plot, Points, Ring, trace, withLevels } from "./Plot.js";
import { PlotValues, type ValueRow } from "./PlotValues.js";
import { cloudOf } from "./points.js";
import { useWidth } from "./useWidth.js";

function Group({
  frame,
  curve,
  bands,
  group,
}: {
  frame: Frame;
  curve: Curve;
  bands: boolean;
  group: number | undefined;
}): JSX.Element {
  const points = cloudOf(curve.pointX, curve.pointY, curve.pointCount);
  return (
    <>
      {bands && <Band frame={frame} x={curve.x} lower={curve.newLower} upper={curve.newUpper} />}
      {bands && <Band frame={frame} x={curve.x} lower={curve.meanLower} upper={curve.meanUpper} />}
      <Points frame={frame} points={points} group={group} />
      <path class="line" d={trace(frame, curve.x, curve.fit)} />
    </>
  );
}

interface Props {
  report: Report;
  curves: Curves;
  /**
   * The predictions to mark. If this is given, even as an empty list, the confidence and prediction
   * intervals are drawn as bands.
   */
  predictions?: Prediction[];
  style: Style;
}

/**
 * Plots the fitted model against its one numeric predictor, with a curve for each group. A model
 * with only categorical predictors has its groups on the horizontal axis.
 */
export function CurvePlot({ report, curves: drawn, predictions, style }: Props): JSX.Element {
  const [box, width] = useWidth();
  const { curves, newX } = drawn;
  const { page } = style.words;
  const finite = (values: number[]): number[] => values.filter(Number.isFinite);
  const heights = curves.flatMap(({ pointY, fit, meanLower, meanUpper, newLower, newUpper }) =>
    predictions ? [pointY, meanLower, meanUpper, fit, newLower, newUpper] : [pointY, fit],
  );
  const hasOuterBand = curves.some(({ newLower }) => newLower.some(Number.isFinite));
  const groupsOnly = drawn.across === "";
  const axes = makeFrame(
    width,
    rangeOf(
      finite(
        curves.flatMap(({ pointX, x }) => (predictions || groupsOnly ? [...pointX, ...x] : pointX)),
      ),
    ),
    rangeOf(finite(heights.flat())),
    style,
    drawn.xIsDate,
  );
  const frame = groupsOnly
    ? withLevels(
        axes,
        curves.map(({ group }) => group),
      )
    : axes;
  const grouping = report.categories.map(({ name }) => name).join(", ");
  const [across, up] = [drawn.across || grouping, report.responseName];
  const marks = (predictions ?? []).flatMap(({ fit }, i) =>
    fit !== null && Number.isFinite(newX[i]) ? { x: newX[i] ?? 0, y: fit } : [],
  );
  const { mean, single, from, to } = predictions ? style.words.predictions : {};
  const limits = predictions ? (["meanLower", "meanUpper", "newLower", "newUpper"] as const) : [];
  const limitNames = predictions
    ? [mean, single].flatMap((of) => [`${from} (${of})`, `${to} (${of})`])
    : [];
  const sampled = (curve: Curve): ValueRow[] =>
    curve.x.flatMap((x, i) => {
      const place = [curve.group, groupsOnly ? "" : placeText(x, drawn.xIsDate, style)]
        .filter(Boolean)
        .join("; ");
      const isListed = groupsOnly ? i === 0 : i % 6 === 0;
      return isListed ? [[place, curve.fit[i], ...limits.map((key) => curve[key][i])]] : [];
    });
  return (
    <figure class="plot" ref={box}>
      <Plot
        frame={frame}
        across={across}
        up={up}
        label={page.scatterLabel(up, across, report.rowsUsed)}
      >
        {curves.map((curve, i) => (
          <g key={curve.group} class={`group-${i}`}>
            <Group
              frame={frame}
              curve={curve}
              bands={predictions !== undefined}
              group={curves.length > 1 ? i : undefined}
            />
          </g>
        ))}
        {marks.slice(0, 200).map((at, i) => (
          <Ring key={i} frame={frame} at={at} />
        ))}
      </Plot>
      <figcaption class="note">
        {curves.length > 1 && (
          <ul class="legend">
            {curves.map(({ group }, i) => (
              <li key={group} class={`group-${i}`}>
                {group}
              </li>
            ))}
          </ul>
        )}
        {predictions && Boolean(report.summary.sigma) && (
          <span>{style.words.predictions[hasOuterBand ? "bands" : "meanBand"]}</span>
        )}
        <PlotValues
          label={`${up}, ${across}`}
          head={[
            [grouping, drawn.across].filter(Boolean).join("; "),
            style.words.predicted(up),
            ...limitNames,
          ]}
          rows={() => curves.flatMap(sampled)}
          style={style}
        />
      </figcaption>
    </figure>
  );
}
