// The fields for editing a point of the plot.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { asTyped } from "../../../lib/numbers/numerals.js";
import type { Point } from "../../plots/points.js";
import { Select } from "../../ui/Choice.js";
import { useCalculator, useStyle, useView } from "../context.js";
import { NumberField } from "../figures/NumberField.js";

interface Props {
  points: Point[];
  /** The names of the data columns on the two axes, or null if the points cannot be edited. */
  columns: { x: string; y: string } | null;
  onAdd(): void;
}

/** Lets the user move, exclude or add a point by typing, as an alternative to dragging. */
export function PointEditor({ points, columns, onAdd }: Props): JSX.Element {
  const calculator = useCalculator();
  const view = useView();
  const { words } = useStyle();
  const { picture } = words.page;
  const point = points.find(({ row }) => row === view.chosenRow.value);
  // The menu of rows is memoized, because it is long and does not change during a drag.
  const rows = points.map(({ row }) => row).join();
  const chosen = String(point?.row ?? 0);
  const rowChoice = useMemo(
    () => (
      <Select
        label={words.breakdown.row}
        options={[
          ["0", words.page.picture.none],
          ...rows.split(",").map((row): [string, string] => [row, row]),
        ]}
        value={chosen}
        onChoose={(row) => {
          view.chosenRow.value = Number(row);
        }}
      />
    ),
    [view, words, rows, chosen],
  );
  const field = (axis: "x" | "y", column: string): JSX.Element => (
    <NumberField
      label={column}
      value={point && asTyped(point[axis], 15)}
      onEnter={(text) => {
        if (!point) return;
        calculator.dispatch({
          type: "edit",
          edit: { row: point.row, cells: [{ column, text, isValue: true }] },
        });
      }}
    />
  );
  return (
    <div class="toolbar">
      {rowChoice}
      {columns && field("x", columns.x)}
      {columns && field("y", columns.y)}
      <div class="buttons">
        <button
          type="button"
          disabled={!point}
          onClick={() => point && calculator.dispatch({ type: "toggleRow", row: point.row })}
        >
          {point?.excluded ? picture.include : picture.exclude}
        </button>
        {columns && (
          <button type="button" onClick={onAdd}>
            {picture.add}
          </button>
        )}
      </div>
    </div>
  );
}
