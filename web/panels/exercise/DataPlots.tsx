// The scatterplots that accompany an exercise's data.
import type { JSX } from "preact";
import { columnTitle } from "../../../lib/exercise/statement.js";
import type { Posed } from "../../../lib/exercise/variant.js";
import type { ShownColumn } from "../../../wasm/workspace.js";
import { makeFrame, rangeOf } from "../../plots/frame.js";
import { Plot, Points, withLevels } from "../../plots/Plot.js";
import { useWidth } from "../../plots/useWidth.js";

const mostPlots = 4;
const height = 240;

function DataPlot({
  x,
  y,
  posed,
}: {
  x: ShownColumn;
  y: ShownColumn;
  posed: Posed;
}): JSX.Element | null {
  const { style } = posed.setting;
  const [box, width] = useWidth();
  const levels = x.type === "text" ? [...new Set(x.cells)].sort() : undefined;
  const points = y.values
    .map((value, row) => ({
      row,
      x: levels?.indexOf(x.cells[row] ?? "") ?? x.values[row] ?? 0,
      y: value,
    }))
    .filter((point) => Number.isFinite(point.x + point.y));
  if (points.length === 0) return null;
  const frame = makeFrame(
    width,
    levels ? [-0.5, levels.length - 0.5] : rangeOf(points.map((point) => point.x)),
    rangeOf(points.map((point) => point.y)),
    style,
    x.type === "date",
    height,
  );
  const [across, up] = [columnTitle(x, posed), columnTitle(y, posed)];
  return (
    <figure class="plot" ref={box}>
      <Plot
        frame={levels ? withLevels(frame, levels) : frame}
        across={across}
        up={up}
        label={style.words.exercise.plot(up, across)}
      >
        <Points frame={frame} points={points} />
      </Plot>
    </figure>
  );
}

/**
 * Plots the response against each predictor. The fitted line is left out, because it would give
 * answers away.
 */
export function DataPlots({ posed }: { posed: Posed }): JSX.Element {
  const y = posed.table.find(({ isResponse }) => isResponse);
  const weights = posed.background.report?.weights?.name;
  const others = posed.table.filter(
    ({ isResponse, name }) => !isResponse && (name !== weights || posed.table.length === 2),
  );
  return (
    <>
      {y &&
        others.slice(0, mostPlots).map((x) => <DataPlot key={x.name} x={x} y={y} posed={posed} />)}
    </>
  );
}
