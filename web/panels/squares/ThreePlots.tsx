// The three plots that picture the total, model and residual sums of squares.
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { PointMove, Sum } from "../../../wasm/workspace.js";
import type { Fit } from "../../engine/calculator-session.js";
import { Deviations, type Form, type Span } from "../../plots/Deviations.js";
import { type Frame, makeFrame, type Place, rangeOf, snapped } from "../../plots/frame.js";
import { FittedLine, Level, Plot, Points, Ring } from "../../plots/Plot.js";
import { mostDrawnInDetail, type Point, pointsOf } from "../../plots/points.js";
import { useWidth } from "../../plots/useWidth.js";
import { useCalculator, useLesson, useStyle, useView } from "../context.js";
import { PointEditor } from "./PointEditor.js";
import { PointHandles } from "./PointHandles.js";
import { SumHeading, TurnCaption, useTurned } from "./Turn.js";

const sums: Sum[] = ["total", "model", "residual"];
const roomForThree = 600;
const gap = 12;
// With more data points than this, only the plot under the pointer gets drag handles. The rest of
// the page is then also too slow to redraw at each move of a drag, so only the plots follow it.
const few = 20;

function spanOf({ x, y, fitted, weight }: Point, sum: Sum, centre: number): Span[] {
  if (fitted === undefined) return [];
  const [from = 0, to = 0] = { total: [centre, y], model: [centre, fitted], residual: [fitted, y] }[
    sum
  ];
  return [{ x, from, to, weight }];
}

interface PictureProps {
  frame: Frame;
  points: Point[];
  sum: Sum;
  centre: number;
  form: Form;
}

/**
 * Highlights the marked row in a plot. It is a separate component, so that hovering over a row does
 * not redraw the whole plot.
 */
function MarkedRow({ frame, points, sum, centre, form }: PictureProps): JSX.Element | null {
  const marked = useView().markedRow.value;
  const point = points.find(({ row }) => row === marked);
  if (!point) return null;
  return (
    <g class="marked">
      <Deviations frame={frame} spans={spanOf(point, sum, centre)} sum={sum} form={form} />
      <Ring frame={frame} at={point} />
    </g>
  );
}

function useFrame({ scatter }: Fit, points: Point[], centre: number, width: number): Frame {
  const style = useStyle();
  const held = useRef<Frame>(undefined);
  // The axes stay fixed during a drag, because rescaling them would move the point away from the
  // pointer.
  if (useView().dragging.value && held.current) return held.current;
  const own = width < roomForThree ? width : (width - 2 * gap) / 3;
  held.current = makeFrame(
    own,
    rangeOf(
      points.map(({ x }) => x),
      0.12,
    ),
    rangeOf([centre, ...scatter.fitted, ...points.map(({ y }) => y)], 0.08),
    style,
    scatter.xIsDate,
    width < roomForThree ? 190 : Math.min(320, Math.max(220, own)),
  );
  return held.current;
}

interface Props {
  fit: Fit;
  form: Form;
  /** How far the drawn line has turned, from 0 for the horizontal line to 1 for the fitted line. */
  share: number;
  /**
   * Whether the plots show a dragged point at a position that has not been written to the data yet,
   * so that the rest of the page is out of date.
   */
  isAhead: boolean;
  onAhead(move: PointMove): void;
}

/** Draws the total, model and residual deviations in three plots that share one scale. */
export function ThreePlots({ fit, form, share, isAhead, onAhead }: Props): JSX.Element {
  const calculator = useCalculator();
  const view = useView();
  const style = useStyle();
  const { page, breakdown, turn, model } = style.words;
  const { report, scatter } = fit;
  const [box, width] = useWidth();
  const [pointedAt, setPointedAt] = useState<Sum>("total");
  const turned = useTurned(share);
  const centre = fit.totals.centre ?? 0;
  const points = useMemo(
    () =>
      pointsOf(scatter).map((point) =>
        point.fitted === undefined || !turned
          ? point
          : { ...point, fitted: centre + turned.share * (point.fitted - centre) },
      ),
    [scatter, centre, turned?.share],
  );
  const frame = useFrame(fit, points, centre, width);
  const { editable } = useLesson();
  const columns = editable ? scatter.editable : null;

  const add = ({ x, y }: Place): void => {
    if (!columns) return;
    const cells = [
      { column: columns.x, text: snapped(frame.x, x), isValue: true },
      { column: columns.y, text: snapped(frame.y, y), isValue: true },
      ...columns.weightCells,
    ];
    // Editing any row beyond the last one appends a row. A huge row number stays beyond the last
    // even if other rows are appended first.
    calculator.dispatch({ type: "edit", edit: { row: 2 ** 31, cells } });
    view.chosenRow.value = (calculator.analyser.result.peek()?.table?.rows ?? 0) + 1;
  };

  const detailed = points.length <= mostDrawnInDetail;
  const isFew = points.length <= few;
  const up = report.responseName;
  const isFitted = scatter.predictor === null && report.coefficients.length > 1;
  const across = isFitted ? page.fittedAxis(up) : (scatter.predictor ?? breakdown.row);
  const plot = (sum: Sum): JSX.Element => (
    <section key={sum} onPointerEnter={() => isFew || setPointedAt(sum)}>
      <SumHeading report={report} sum={sum} turned={turned} />
      <figure class={`plot of-${sum}`}>
        <Plot
          frame={frame}
          across={across}
          up={up}
          label={turn.label(style.sumName(sum), up, across)}
          onDoubleClick={add}
        >
          {sum !== "residual" && (
            <Level frame={frame} value={centre} name={report.intercept ? "ȳ" : "0"} />
          )}
          {detailed && (
            <Deviations
              frame={frame}
              spans={points.flatMap((point) => spanOf(point, sum, centre))}
              sum={sum}
              form={form}
            />
          )}
          {sum !== "total" && <FittedLine frame={frame} points={points} />}
          <Points frame={frame} points={points} />
          <MarkedRow {...{ frame, points, sum, centre, form }} />
        </Plot>
        {detailed && (isFew || sum === pointedAt) && (
          <PointHandles
            frame={frame}
            points={points}
            columns={columns}
            isCopy={isFew && sum !== "total"}
            onAhead={isFew ? undefined : onAhead}
          />
        )}
      </figure>
    </section>
  );
  return (
    <>
      <section
        ref={box}
        class={width < roomForThree ? "three-plots stacked" : "three-plots"}
        data-ahead={isAhead || undefined}
      >
        {sums.map(plot)}
      </section>
      <TurnCaption report={report} turned={turned} />
      <p class="note">
        {page.splitIntroduction(report.intercept)} {isFitted && page.againstFitted}{" "}
        {report.weights && form === "squares" && model.weightedSquares}
      </p>
      {scatter.predictor !== null && (
        <>
          <PointEditor
            points={points}
            columns={columns}
            onAdd={() =>
              add({ x: (frame.left + frame.right) / 2, y: (frame.top + frame.bottom) / 2 })
            }
          />
          {editable && detailed && (
            <p class="note hint">{columns ? page.picture.hint : page.picture.fixedHint}</p>
          )}
        </>
      )}
    </>
  );
}
