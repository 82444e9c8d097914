// The main plot of the Fit tab: the data, the fitted line and the residuals.
import type { JSX } from "preact";
import type { Style } from "../../lib/languages/style.js";
import type { Report, Scatter } from "../../wasm/workspace.js";
import { Deviations } from "./Deviations.js";
import { makeFrame, placeText, rangeOf } from "./frame.js";
import { FittedLine, Plot, Points } from "./Plot.js";
import { PlotValues } from "./PlotValues.js";
import { mostDrawnInDetail, pointsOf } from "./points.js";
import { useWidth } from "./useWidth.js";

export function ScatterPlot(props: {
  report: Report;
  scatter: Scatter;
  style: Style;
}): JSX.Element {
  const { report, scatter, style } = props;
  const { page, breakdown } = style.words;
  const [box, width] = useWidth();
  const points = pointsOf(scatter);
  const heights = [...scatter.fitted, ...points.map(({ y }) => y)];
  const frame = makeFrame(
    width,
    rangeOf(points.map(({ x }) => x)),
    rangeOf(heights),
    style,
    scatter.xIsDate,
  );
  const up = report.responseName;
  const several = report.coefficients.length - Number(report.intercept) > 1;
  const across = several ? page.fittedAxis(up) : (scatter.predictor ?? breakdown.row);
  const n = report.rowsUsed;
  const spans = points.flatMap(({ x, y, fitted }) =>
    fitted === undefined ? [] : { x, from: fitted, to: y },
  );
  return (
    <figure class="plot" ref={box}>
      <Plot frame={frame} across={across} up={up} label={page.scatterLabel(up, across, n)}>
        {n <= mostDrawnInDetail && (
          <Deviations frame={frame} spans={spans} sum="residual" form="segments" />
        )}
        <Points frame={frame} points={points} />
        <FittedLine frame={frame} points={points} />
      </Plot>
      <figcaption class="note">
        <span>
          {several && page.againstFitted} {spans.length < n && page.thinned(n)}
        </span>
        <PlotValues
          label={`${up}, ${across}`}
          head={[breakdown.row, across, up, ...(several ? [] : [breakdown.fitted])]}
          rows={() =>
            points.map(({ row, x, y, fitted }) => [
              String(row),
              placeText(x, scatter.xIsDate, style),
              y,
              ...(several ? [] : [fitted]),
            ])
          }
          style={style}
        />
      </figcaption>
    </figure>
  );
}
