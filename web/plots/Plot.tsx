// The SVG parts from which the plots are made: axes, points, lines and bands.
import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { characterWidth, type Frame, type Place } from "./frame.js";
import { isHollow, markerPath } from "./markers.js";
import { mostDrawnInDetail, type Point } from "./points.js";

function fitting(name: string, room: number): string {
  const most = Math.floor(room / characterWidth);
  return name.length > most ? `${name.slice(0, most - 1).toWellFormed()}…` : name;
}

function Axes({ frame, across, up }: { frame: Frame; across: string; up: string }): JSX.Element {
  const { left, right, top, bottom, height, x, y, xTicks, yTicks, slant } = frame;
  const marks = xTicks.map(({ at }) => `M${x(at)} ${bottom}v4`).join("");
  return (
    <g class="axes">
      <path class="grid" d={yTicks.map(({ at }) => `M${left} ${y(at)}H${right}`).join("")} />
      <path d={`M${left} ${top}V${bottom}H${right}${marks}`} />
      {xTicks.map(({ at, text }) => (
        <text
          key={at}
          x={x(at)}
          y={bottom + (slant ? 12 : 17)}
          text-anchor={slant ? "end" : "middle"}
          transform={slant ? `rotate(${-slant} ${x(at)} ${bottom + 8})` : undefined}
        >
          {text}
        </text>
      ))}
      {yTicks.map(({ at, text }) => (
        <text key={at} x={left - 6} y={y(at) + 4} text-anchor="end">
          {text}
        </text>
      ))}
      <text class="name" x={(left + right) / 2} y={height - 6} text-anchor="middle">
        {fitting(across, right - left)}
      </text>
      <text
        class="name"
        transform={`translate(13 ${(top + bottom) / 2}) rotate(-90)`}
        text-anchor="middle"
      >
        {fitting(up, bottom - top)}
      </text>
    </g>
  );
}

interface Props {
  frame: Frame;
  across: string;
  up: string;
  label: string;
  onClick?(place: Place): unknown;
  onDoubleClick?(place: Place): unknown;
  children: ComponentChildren;
}

export function Plot({
  frame,
  across,
  up,
  label,
  onClick,
  onDoubleClick,
  children,
}: Props): JSX.Element {
  const { width, height, left, right, top, bottom } = frame;
  const clip = useId();
  const report = (
    listener: Props["onClick"],
    { currentTarget, clientX, clientY }: MouseEvent,
  ): void => {
    const corner = (currentTarget as Element).getBoundingClientRect();
    const [x, y] = [clientX - corner.left, clientY - corner.top];
    if (x > left && y < bottom) listener?.({ x, y });
  };
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={label}
      onPointerUp={(event) => report(onClick, event)}
      onDblClick={(event) => report(onDoubleClick, event)}
    >
      <Axes frame={frame} across={across} up={up} />
      <clipPath id={clip}>
        <rect x={left} y={top} width={right - left} height={bottom - top} />
      </clipPath>
      <g clip-path={`url(#${clip})`}>{children}</g>
    </svg>
  );
}

/** Returns SVG path data through the points (x, y), with a gap wherever y is not finite. */
export function trace(frame: Frame, x: number[], y: number[]): string {
  const has = (i: number): boolean => Number.isFinite(y[i]);
  return x
    .map((at, i) => (has(i) ? `${has(i - 1) ? "L" : "M"}${frame.x(at)} ${frame.y(y[i] ?? 0)}` : ""))
    .join("");
}

const widestLevel = 200;

/** Estimates a label's width in pixels. A Chinese character is about twice as wide as a letter. */
const widthOf = (text: string): number =>
  text.replace(/[\u2e80-\uffff]/g, "mm").length * characterWidth;

/**
 * Labels the horizontal axis with the names of categories, at 0, 1, 2 and so on. Names that do not
 * fit side by side are slanted or stood upright, and the frame grows to hold them.
 */
export function withLevels(frame: Frame, levels: string[]): Frame {
  const xTicks = levels.map((level, at) => ({ at, text: fitting(level, widestLevel) }));
  const widest = Math.max(...xTicks.map(({ text }) => widthOf(text)));
  const room = Math.min(frame.x(1) - frame.x(0), (frame.right - frame.left) / levels.length);
  if (widest + 4 <= room) return { ...frame, xTicks };
  const canSlant =
    room >= 18 && xTicks.every(({ at, text }) => widthOf(text) * Math.SQRT1_2 <= frame.x(at));
  const depth = Math.ceil(widest * (canSlant ? Math.SQRT1_2 : 1));
  return { ...frame, xTicks, slant: canSlant ? 45 : 90, height: frame.height + depth - 6 };
}

/** Shades the area between a lower and an upper curve. */
export function Band(props: {
  frame: Frame;
  x: number[];
  lower: number[];
  upper: number[];
}): JSX.Element {
  const { frame, x, lower, upper } = props;
  const kept = (values: number[]): number[] => values.filter((_, i) => Number.isFinite(lower[i]));
  const around = (there: number[], back: number[]): number[] => [
    ...kept(there),
    ...kept(back).reverse(),
  ];
  return <path class="band" d={trace(frame, around(x, x), around(lower, upper))} />;
}

const shades = 6;
// The opacity of the palest point, which must be high enough to show a lone outlier.
const palest = 0.35;

/**
 * Draws data points. If nearby observations were merged, a point is darker the more observations it
 * stands for.
 */
export function Points({
  frame: { x, y },
  points,
  group,
}: {
  frame: Frame;
  points: Point[];
  /** The index of the points' group, which decides the shape of their marker. */
  group?: number | undefined;
}): JSX.Element {
  const most = points.reduce((largest, { count = 1 }) => Math.max(largest, count), 1);
  const dots = Array.from({ length: most > 1 ? shades : 1 }, () => "");
  const isMany = most > 1 || points.length > mostDrawnInDetail;
  const mark = group === undefined ? "h0" : markerPath(group, isMany ? 2.5 : 4);
  const shape = group === undefined ? "" : isHollow(group) ? " shaped hollow" : " shaped";
  for (const point of points) {
    const shade = Math.round((dots.length - 1) * Math.sqrt((point.count ?? 1) / most));
    if (!point.excluded) dots[shade] += `M${x(point.x)} ${y(point.y)}${mark}`;
  }
  const size = most > 1 ? " merged" : isMany ? " many" : "";
  const crosses = points.map((point) =>
    point.excluded ? `M${x(point.x) - 4} ${y(point.y) - 4}l8 8m0-8l-8 8` : "",
  );
  return (
    <>
      {dots.map((d, shade) => (
        <path
          key={shade}
          class={`points${size}${shape}`}
          opacity={most > 1 ? palest + ((1 - palest) * shade) / (shades - 1) : undefined}
          d={d}
        />
      ))}
      <path class="excluded" d={crosses.join("")} />
    </>
  );
}

export function FittedLine({
  frame: { x, y },
  points,
}: {
  frame: Frame;
  points: Point[];
}): JSX.Element {
  const fitted = points.filter((point) => !point.excluded).sort((a, b) => a.x - b.x);
  const ends = [fitted[0], fitted.at(-1)].map((end) => `${x(end?.x ?? 0)} ${y(end?.fitted ?? 0)}`);
  return <path class="line model" d={`M${ends.join("L")}`} />;
}

/** Draws a labelled horizontal line at the value from which deviations are measured, such as ȳ. */
export function Level({
  frame,
  value,
  name,
}: {
  frame: Frame;
  value: number;
  name: string;
}): JSX.Element {
  return (
    <g class="level">
      <path d={`M${frame.left} ${frame.y(value)}H${frame.right}`} />
      <text x={frame.left + 5} y={frame.y(value) - 6}>
        {name}
      </text>
    </g>
  );
}

export function Ring({ frame, at }: { frame: Frame; at: Place }): JSX.Element {
  return <circle class="ring" cx={frame.x(at.x)} cy={frame.y(at.y)} r={9} />;
}
