import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Sum } from "../../../wasm/workspace.js";
import type { Fit } from "../../engine/desk.js";
import { Deviations, type Form } from "../../plots/Deviations.js";
import { type Frame, makeFrame, type Place, rangeOf, snapped } from "../../plots/frame.js";
import { FittedLine, Level, Plot, Points, Ring } from "../../plots/Plot.js";
import { mostDrawnInDetail, pointsOf } from "../../plots/points.js";
import { useWidth } from "../../plots/useWidth.js";
import { Radios } from "../../ui/Choice.js";
import { useCalculator, useLesson, useStyle, useView } from "../context.js";
import { Split } from "../figures/Split.js";
import { PointEditor } from "./PointEditor.js";
import { PointHandles } from "./PointHandles.js";

const sums: Sum[] = ["total", "model", "residual"];

/** The deviations behind one of the three sums, on points that can be moved. */
export function DeviationPicture({ fit }: { fit: Fit }): JSX.Element {
  const calculator = useCalculator();
  const view = useView();
  const style = useStyle();
  const { page } = style.words;
  const { report, scatter } = fit;
  const [sum, setSum] = useState<Sum>("residual");
  const [form, setForm] = useState<Form>("squares");
  const [box, width] = useWidth();
  const points = pointsOf(scatter);
  const centre = fit.totals.centre ?? 0;
  const { editable } = useLesson();
  const columns = editable ? scatter.editable : null;

  // The axes hold still during a drag, or the point would run away from the pointer.
  const [dragging, setDragging] = useState(false);
  const held = useRef<Frame>(undefined);
  const heights = [centre, ...scatter.fitted, ...points.map(({ y }) => y)];
  const frame =
    (dragging && held.current) ||
    makeFrame(
      width,
      rangeOf(
        points.map(({ x }) => x),
        0.15,
      ),
      rangeOf(heights, 0.12),
      style,
      scatter.xIsDate,
    );
  held.current = frame;

  const add = ({ x, y }: Place): void => {
    if (!columns) return;
    const cells = [
      { column: columns.x, text: snapped(frame.x, x), isValue: true },
      { column: columns.y, text: snapped(frame.y, y), isValue: true },
      ...columns.weightCells,
    ];
    // Any row past the last adds one, however many are added before this edit is made.
    calculator.dispatch({ type: "edit", edit: { row: 2 ** 31, cells } });
    view.chosenRow.value = (calculator.analyser.result.peek()?.table?.rows ?? 0) + 1;
  };

  const marked = points.find(({ row }) => row === view.markedRow.value);
  const detailed = points.length <= mostDrawnInDetail;
  const spans = (detailed ? points : marked ? [marked] : []).flatMap(
    ({ row, x, y, fitted, weight }) => {
      if (fitted === undefined) return [];
      const [from, to] = { total: [centre, y], model: [centre, fitted], residual: [fitted, y] }[
        sum
      ];
      return { x, from: from ?? 0, to: to ?? 0, weight, marked: row === marked?.row };
    },
  );
  const names = { across: scatter.predictor ?? "", up: report.responseName };
  return (
    <>
      <div class="toolbar">
        <Radios<Sum>
          label={page.picture.show}
          options={sums.map((name) => [
            name,
            <span key={name} class={name}>
              {style.sumName(name)}
            </span>,
          ])}
          value={sum}
          onChoose={setSum}
        />
        <Radios<Form>
          label={page.picture.as}
          options={[
            ["segments", page.picture.segments],
            ["squares", page.picture.squares],
          ]}
          value={form}
          onChoose={setForm}
        />
      </div>
      <div class="overview">
        <figure class="plot" ref={box}>
          <Plot
            frame={frame}
            {...names}
            label={page.scatterLabel(names.up, names.across, report.rowsUsed)}
            onDoubleClick={add}
          >
            <Level frame={frame} value={centre} name={report.intercept ? "ȳ" : "0"} />
            <Deviations frame={frame} spans={spans} sum={sum} form={form} />
            <FittedLine frame={frame} points={points} />
            <Points frame={frame} points={points} />
            {marked && <Ring frame={frame} at={marked} />}
          </Plot>
          {detailed && (
            <PointHandles
              frame={frame}
              points={points}
              columns={columns}
              onDragging={setDragging}
            />
          )}
          {report.weights && form === "squares" && (
            <figcaption class="note">
              <span>{style.words.model.weightedSquares}</span>
            </figcaption>
          )}
        </figure>
        <Split report={report} />
      </div>
      <PointEditor
        points={points}
        columns={columns}
        onAdd={() => add({ x: (frame.left + frame.right) / 2, y: (frame.top + frame.bottom) / 2 })}
      />
      {editable && <p class="note hint">{columns ? page.picture.hint : page.picture.fixedHint}</p>}
    </>
  );
}
