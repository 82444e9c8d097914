// Draws deviations, such as residuals, as vertical segments or as squares.
import type { JSX } from "preact";
import type { Sum } from "../../wasm/workspace.js";
import type { Frame } from "./frame.js";

export type Form = "segments" | "squares";

// More squares than this limit are drawn as one path, because their overlapping shades would turn
// solid, and one path is quicker to redraw.
const mostShadedApart = 50;

/** A vertical deviation at `x`, which runs from one value of y to another. */
export interface Span {
  x: number;
  from: number;
  to: number;
  /** The observation's relative weight, by which the area of its square is multiplied. */
  weight?: number | undefined;
}

/**
 * Draws the deviations. Each square has equal sides in pixels, so its area is proportional to its
 * term in the sum of squares.
 */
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
    // Each square extends towards the middle of the plot, where there is room.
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
