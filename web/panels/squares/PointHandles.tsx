// The handles by which the user drags the data points of a plot.
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { PointMove } from "../../../wasm/workspace.js";
import { type Frame, type Place, snapped } from "../../plots/frame.js";
import { Handle } from "../../plots/Handle.js";
import type { Point } from "../../plots/points.js";
import type { Command } from "../../state/commands.js";
import { useCalculator, useStyle, useView } from "../context.js";

interface Props {
  frame: Frame;
  points: Point[];
  columns: { x: string; y: string } | null;
  /**
   * Whether these handles repeat those of another plot, and so are hidden from the keyboard and
   * from screen readers.
   */
  isCopy: boolean;
  /**
   * Called with each move of a drag. If it is given, the data are rewritten only when the drag
   * pauses, and not at every move.
   */
  onAhead: ((move: PointMove) => void) | undefined;
}

// Counts the drags. The count goes into the key (`run`) that groups edits into undo steps, so that
// one Undo takes back one whole drag.
let drags = 0;

const pause = 150;

/**
 * Draws a handle on each point. The handles are one stop for the Tab key, and Page Up and Page Down
 * move from point to point.
 */
export function PointHandles({ frame, points, columns, isCopy, onAhead }: Props): JSX.Element {
  const calculator = useCalculator();
  const view = useView();
  const style = useStyle();
  const chosen = points.find(({ row }) => row === view.chosenRow.value) ?? points[0];

  const waiting = useRef<{ command: Command; timer?: ReturnType<typeof setTimeout> }>(undefined);
  const settle = (): void => {
    clearTimeout(waiting.current?.timer);
    if (waiting.current) calculator.dispatch(waiting.current.command);
    waiting.current = undefined;
  };
  const move = (point: Point, to: Partial<Place>): void => {
    if (!columns) return;
    const cells = (["x", "y"] as const).flatMap((axis) => {
      const pixel = to[axis];
      return pixel === undefined
        ? []
        : { column: columns[axis], text: snapped(frame[axis], pixel), isValue: true };
    });
    const { row } = point;
    clearTimeout(waiting.current?.timer);
    waiting.current = { command: { type: "edit", edit: { row, cells }, run: `drag ${drags}` } };
    if (!onAhead || !view.dragging.peek()) {
      settle();
      return;
    }
    const [x = 0, y = 0] = cells.map(({ text }) => Number(text));
    onAhead({ row, x, y });
    waiting.current.timer = setTimeout(settle, pause);
  };
  const onKey = (point: Point, event: KeyboardEvent): void => {
    const handle = event.currentTarget as HTMLElement;
    const action = {
      PageUp: () => (handle.previousElementSibling as HTMLElement | null)?.focus(),
      PageDown: () => (handle.nextElementSibling as HTMLElement | null)?.focus(),
      Delete: () => calculator.dispatch({ type: "toggleRow", row: point.row }),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  };

  const handleOf = (point: Point): JSX.Element => (
    <Handle
      key={point.row}
      frame={frame}
      at={point}
      label={style.words.page.picture.point(
        point.row,
        style.number(point.x),
        style.number(point.y),
      )}
      tabIndex={point === chosen && !isCopy ? 0 : -1}
      isFixed={!columns}
      isBehind={() => calculator.busy.peek()}
      onStart={() => drags++}
      onMove={(to) => move(point, to)}
      onDragging={(dragging) => {
        settle();
        view.dragging.value = dragging;
      }}
      onKey={(event) => onKey(point, event)}
      onFocus={() => {
        view.chosenRow.value = point.row;
      }}
      onHover={(over) => {
        view.hoveredRow.value = over ? point.row : 0;
      }}
    />
  );

  // A drag moves only one point. The other handles are cached, because Preact skips an element that
  // is identical to the last one.
  const drawn = useMemo(
    () => new Map<number, { state: string; handle: JSX.Element }>(),
    [frame, style, columns?.x, columns?.y, onAhead, isCopy],
  );
  const isDragging = view.dragging.value;
  // During a drag among many points only the held handle is drawn, because the others cannot be
  // used and would be repainted at each move.
  const handles = points
    .filter((point) => !isDragging || !onAhead || point === chosen)
    .map((point) => {
      const state = [point.x, point.y, point === chosen].join();
      const last = drawn.get(point.row);
      const handle = last?.state === state ? last.handle : handleOf(point);
      drawn.set(point.row, { state, handle });
      return handle;
    });
  return <div aria-hidden={isCopy}>{handles}</div>;
}
