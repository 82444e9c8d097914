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
  /** Another plot has the same handles, for the keyboard and for screen readers. */
  isCopy: boolean;
  /** If this is given, it gets each move of a drag, and the data are changed only at a pause. */
  onAhead: ((move: PointMove) => void) | undefined;
}

// Each drag is one step of undo.
let drags = 0;

const pause = 150;

/** One stop for the Tab key: Page Up and Page Down go from point to point. */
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

  // A drag moves one point. Preact passes over the others if it is given the same elements again.
  const drawn = useMemo(
    () => new Map<number, { state: string; handle: JSX.Element }>(),
    [frame, style, columns?.x, columns?.y, onAhead, isCopy],
  );
  const isDragging = view.dragging.value;
  // Only the one that is held can be used during a drag, and the others would be painted each time.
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
