// A draggable handle on a plot.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Frame, keyStep, type Place } from "./frame.js";

interface Props {
  frame: Frame;
  /** Where the handle stands, in the data's units. */
  at: Place;
  label: string;
  /**
   * Whether the handle is drawn as a visible knob. Otherwise it lies invisibly over a data point.
   */
  knob?: boolean;
  tabIndex?: number;
  /** Whether the handle can only be hovered and chosen, and not moved. */
  isFixed?: boolean;
  /**
   * Called with the new position in pixels. An arrow key gives only the coordinate that it changes.
   */
  onMove(to: Partial<Place>): void;
  /**
   * Returns true while moves already passed to `onMove` have yet to show up in the handle's
   * position, `at`, because the data are still being refitted.
   */
  isBehind?(): boolean;
  /**
   * Called before the first move of a drag, and before the first move of a key that is held down.
   */
  onStart?(): unknown;
  onDragging?(dragging: boolean): void;
  onKey?(event: KeyboardEvent): void;
  onFocus?(): void;
  onHover?(over: boolean): void;
}

// A press that travels fewer pixels than this threshold is a click, and must not change the data.
const dragThreshold = 4;

const arrows: Record<string, ["x" | "y", number]> = {
  ArrowLeft: ["x", -1],
  ArrowRight: ["x", 1],
  ArrowUp: ["y", 1],
  ArrowDown: ["y", -1],
};

const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, value));

/**
 * An HTML button that lies over the plot, and that a mouse, a finger or the arrow keys can move.
 */
export function Handle(props: Props): JSX.Element {
  const { frame, at, onMove, onStart, onDragging } = props;
  const within = ({ x, y }: Place): Place => ({
    x: clamp(x, frame.left, frame.right),
    y: clamp(y, frame.top, frame.bottom),
  });
  const pixel = within({ x: frame.x(at.x), y: frame.y(at.y) });
  const grip = useRef<{ pointer: Place; start: Place; moved: boolean }>(undefined);
  // The position that the arrow keys last asked for. Each press builds on it, even if `at` has not
  // caught up yet.
  const aim = useRef<Partial<Place>>({});
  const forgetAim = (): void => {
    aim.current = {};
  };

  // During a drag the button is moved directly to the pointer, without waiting for the data and the
  // plot to follow.
  const button = useRef<HTMLButtonElement>(null);
  const drawAt = ({ x, y }: Place): void => {
    Object.assign(button.current?.style ?? {}, { left: `${x}px`, top: `${y}px`, translate: "" });
  };
  useLayoutEffect(() => {
    if (!grip.current?.moved) drawAt(pixel);
  });
  const drag = ({ clientX, clientY }: PointerEvent): void => {
    const held = grip.current;
    if (!held || props.isFixed) return;
    const [dx, dy] = [clientX - held.pointer.x, clientY - held.pointer.y];
    if (!held.moved) {
      if (Math.hypot(dx, dy) < dragThreshold) return;
      held.moved = true;
      onStart?.();
      onDragging?.(true);
    }
    const to = within({ x: held.start.x + dx, y: held.start.y + dy });
    button.current?.toggleAttribute("data-held", true);
    button.current?.style.setProperty(
      "translate",
      `${to.x - held.start.x}px ${to.y - held.start.y}px`,
    );
    onMove(to);
  };
  const press = (event: KeyboardEvent): void => {
    const arrow = arrows[event.key];
    if (!props.isBehind?.() || (!arrow && event.key !== "Shift")) forgetAim();
    if (!arrow) {
      props.onKey?.(event);
      return;
    }
    const [axis, direction] = arrow;
    event.preventDefault();
    if (!event.repeat) onStart?.();
    const step = direction * keyStep(frame[axis]) * (event.shiftKey ? 10 : 1);
    const to = (aim.current[axis] ?? at[axis]) + step;
    aim.current[axis] = to;
    onMove({ [axis]: frame[axis](to) });
  };

  return (
    <button
      type="button"
      class={props.knob ? "handle knob" : "handle"}
      ref={button}
      data-fixed={props.isFixed || undefined}
      aria-label={props.label}
      tabIndex={props.tabIndex}
      onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
        forgetAim();
        currentTarget.setPointerCapture(pointerId);
        currentTarget.focus({ preventScroll: true });
        grip.current = { pointer: { x: clientX, y: clientY }, start: pixel, moved: false };
      }}
      onPointerMove={drag}
      onLostPointerCapture={() => {
        grip.current = undefined;
        button.current?.removeAttribute("data-held");
        drawAt(pixel);
        onDragging?.(false);
      }}
      onKeyDown={press}
      onFocus={props.onFocus}
      onBlur={forgetAim}
      onPointerEnter={() => props.onHover?.(true)}
      onPointerLeave={() => props.onHover?.(false)}
    />
  );
}
