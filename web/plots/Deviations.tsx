import type { JSX } from "preact";
import type { Sum } from "../../wasm/workspace.js";
import type { Frame } from "./frame.js";

export type Form = "segments" | "squares";

// More squares than this would shade each other solid, and one shape is quicker to move.
const mostShadedApart = 50;

/** A vertical distance at some x. */
export interface Span {
  x: number;
  from: number;
  to: number;
  /** What the square's area is multiplied by. */
  weight?: number | undefined;
}

/** Squares are true on the screen, so their areas are in proportion to the terms of the sum. */
export function Deviations(props: {
  frame: Frame;
  spans: Span[];
  sum: Sum;
  form: Form;
}): JSX.Element {
  const { x, y, left, right } = props.frame;
  const segments = props.spans.map((span) => `M${x(span.x)} ${y(span.from)}V${y(span.to)}`);
  const outline = (span: Span): string => {
    const side = Math.abs(y(span.to) - y(span.from)) * Math.sqrt(span.weight ?? 1);
    const top = y(span.to) < y(span.from) ? y(span.from) - side : y(span.from);
    // Each square opens towards the middle, where there is room.
    const start = x(span.x) < (left + right) / 2 ? x(span.x) : x(span.x) - side;
    return `M${start} ${top}h${side}v${side}h${-side}z`;
  };
  const squares = props.form === "squares" ? props.spans : [];
  const together = squares.length > mostShadedApart;
  return (
    <g class={props.sum}>
      {(together ? [squares.map(outline).join("")] : squares.map(outline)).map((d, i) => (
        <path key={i} class="square" d={d} />
      ))}
      <path
        class={props.spans.length > mostShadedApart ? "deviation many" : "deviation"}
        d={segments.join("")}
      />
    </g>
  );
}
