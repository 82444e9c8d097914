import type { JSX } from "preact";
import type { Report, Scatter } from "../../wasm/workspace.js";
import { termName } from "../report/equation.js";
import type { Style } from "../report/style.js";
import { Axes } from "./Axes.js";
import { makeFrame, rangeOf } from "./frame.js";
import { useWidth } from "./useWidth.js";

// Beyond this many points their residuals would only shade the cloud.
const mostWithResiduals = 300;

export function ScatterPlot(props: {
  report: Report;
  scatter: Scatter;
  style: Style;
}): JSX.Element {
  const { report, scatter, style } = props;
  const { page } = style.words;
  const [box, width] = useWidth();
  const height = Math.min(360, Math.max(240, Math.round(width * 0.66)));
  const vertical = rangeOf([...scatter.observed, ...scatter.fitted]);
  const frame = makeFrame(width, height, rangeOf(scatter.x), vertical, style);
  const points = scatter.x.map((x, i) => ({
    x: frame.x(x),
    y: frame.y(scatter.observed[i] ?? 0),
    fitted: frame.y(scatter.fitted[i] ?? 0),
  }));
  const first = points.reduce((a, b) => (b.x < a.x ? b : a));
  const last = points.reduce((a, b) => (b.x > a.x ? b : a));
  const response = termName(report.response);
  const across =
    scatter.predictor === null ? page.fittedAxis(response) : termName(scatter.predictor);
  const few = points.length <= mostWithResiduals;
  const { n } = report.summary;
  return (
    <figure class="plot" ref={box}>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={page.scatterLabel(response, across, n)}
      >
        <Axes frame={frame} across={across} up={response} />
        {few && (
          <path
            class="deviation residual"
            d={points.map((p) => `M${p.x} ${p.y}V${p.fitted}`).join("")}
          />
        )}
        <path
          class={few ? "points" : "points many"}
          d={points.map((p) => `M${p.x} ${p.y}h0`).join("")}
        />
        <path class="line model" d={`M${first.x} ${first.fitted}L${last.x} ${last.fitted}`} />
      </svg>
      {points.length < n && <figcaption class="note">{page.thinned(points.length, n)}</figcaption>}
    </figure>
  );
}
