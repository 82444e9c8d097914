// The diagnostic plots of residuals, such as residuals against fitted values and the Q-Q plot.
import type { JSX } from "preact";
import type { Style } from "../../../lib/languages/style.js";
import { coefficientOf } from "../../../lib/numbers/quantities.js";
import type { DiagnosticPlot, PlotKind, Report } from "../../../wasm/workspace.js";
import { type Frame, makeFrame, type Place, rangeOf } from "../../plots/frame.js";
import { Plot, Points, Ring, trace } from "../../plots/Plot.js";
import { PlotValues } from "../../plots/PlotValues.js";
import type { Point } from "../../plots/points.js";
import { useWidth } from "../../plots/useWidth.js";
import { useStyle, useView } from "../context.js";
import { Term } from "../figures/Term.js";
import { useReply } from "../useReply.js";

function axisNames(
  kind: PlotKind,
  term: number,
  report: Report,
  { words }: Style,
): [string, string] {
  const { axes, influence } = words;
  const [x, y] = [coefficientOf(report, term)?.name ?? "", report.responseName];
  const residual =
    report.weights?.frequencies === false ? axes.weightedResidual : words.breakdown.residual;
  const names: Record<PlotKind, [string, string]> = {
    fitted: [words.page.fittedAxis(y), residual],
    predictor: [x, residual],
    order: [words.breakdown.row, residual],
    normal: [axes.quantile, influence.standardized],
    scaleLocation: [words.page.fittedAxis(y), axes.rootResidual],
    leverage: [influence.leverage, influence.standardized],
    addedVariable: [axes.others(x), axes.others(y)],
  };
  return names[kind];
}

const reach = 24;

function nearestRow(points: Point[], frame: Frame, place: Place): number {
  const distance = ({ x, y }: Point): number =>
    Math.hypot(frame.x(x) - place.x, frame.y(y) - place.y);
  const nearest = points.reduce((best, point) => (distance(point) < distance(best) ? point : best));
  return distance(nearest) <= reach ? nearest.row : 0;
}

function Guides({ frame, plot }: { frame: Frame; plot: DiagnosticPlot }): JSX.Element {
  const style = useStyle();
  return (
    <g class="level guides">
      {plot.guides.map(({ x, y, cooksDistance }, i) => (
        <g key={i} class={cooksDistance > 0 ? "residual" : undefined}>
          <path d={trace(frame, x, y)} />
          {cooksDistance > 0 && x.length > 0 && (
            <text x={frame.right - 2} y={frame.y(y.at(-5) ?? 0) - 4} text-anchor="end">
              {style.number(cooksDistance)}
            </text>
          )}
        </g>
      ))}
    </g>
  );
}

interface Props {
  report: Report;
  kind: PlotKind;
  term?: number;
  /**
   * Whether this is the tab's main residual plot, which has a sentence above it on what to look
   * for.
   */
  leads?: boolean;
  /** The rows whose points are labelled with their row numbers. */
  named?: number[];
}

/** Draws one diagnostic plot. A row that the user chooses in one plot is marked in all of them. */
export function ResidualPlot({ report, kind, term = 0, leads, named = [] }: Props): JSX.Element {
  const view = useView();
  const style = useStyle();
  const { plots, axes, checking } = style.words;
  const [box, width] = useWidth();
  const plot = useReply("plot", { kind, term, row: view.chosenRow.value })?.reply;
  const [title, hint] = plots[kind];
  const [usual, up] = axisNames(kind, term, report, style);
  const across = kind === "order" && plot?.isSorted ? axes.placeInOrder : usual;
  const points = (plot?.row ?? []).map((row, i) => ({
    row,
    count: plot?.count[i],
    x: plot?.x[i] ?? 0,
    y: plot?.y[i] ?? 0,
  }));
  const marked = points.find(({ row }) => row === view.markedRow.value);
  const frame =
    plot &&
    points.length > 0 &&
    makeFrame(
      width,
      rangeOf(kind === "leverage" ? [0, ...plot.x] : plot.x),
      rangeOf([0, ...plot.y]),
      style,
    );
  return (
    <figure class="plot" ref={box}>
      <h2>{leads ? <Term of="residualPlot">{checking.title}</Term> : title}</h2>
      {leads && <p>{checking.lookFor}</p>}
      {frame && (
        <Plot
          frame={frame}
          across={across}
          up={up}
          label={`${title}: ${up}, ${across}`}
          onClick={(place) => {
            view.chosenRow.value = nearestRow(points, frame, place);
          }}
        >
          <Guides frame={frame} plot={plot} />
          <Points frame={frame} points={points} />
          <g class="level">
            {points
              .filter(({ row }) => named.includes(row))
              .map(({ row, x, y }) => (
                <text key={row} x={frame.x(x) - 7} y={frame.y(y) + 4} text-anchor="end">
                  {row}
                </text>
              ))}
          </g>
          {marked && <Ring frame={frame} at={marked} />}
        </Plot>
      )}
      <figcaption class="note">
        {!leads && hint} {plot && plot.undefinedRows > 0 && axes.undrawn(plot.undefinedRows)}
        <PlotValues
          label={`${title}: ${up}, ${across}`}
          head={[style.words.breakdown.row, across, up]}
          rows={() => points.map(({ row, x, y }) => [String(row), x, y])}
          style={style}
        />
      </figcaption>
    </figure>
  );
}
