import type { JSX } from "preact";
import type { Frame } from "./frame.js";

export function Axes(props: { frame: Frame; across: string; up: string }): JSX.Element {
  const { left, right, top, bottom, height, x, y, xTicks, yTicks } = props.frame;
  return (
    <g class="axes">
      <path class="grid" d={yTicks.map(({ at }) => `M${left} ${y(at)}H${right}`).join("")} />
      <path
        d={`M${left} ${top}V${bottom}H${right}${xTicks.map(({ at }) => `M${x(at)} ${bottom}v4`).join("")}`}
      />
      {xTicks.map(({ at, text }) => (
        <text key={at} x={x(at)} y={bottom + 17} text-anchor="middle">
          {text}
        </text>
      ))}
      {yTicks.map(({ at, text }) => (
        <text key={at} x={left - 6} y={y(at) + 4} text-anchor="end">
          {text}
        </text>
      ))}
      <text class="name" x={(left + right) / 2} y={height - 6} text-anchor="middle">
        {props.across}
      </text>
      <text
        class="name"
        transform={`translate(13 ${(top + bottom) / 2}) rotate(-90)`}
        text-anchor="middle"
      >
        {props.up}
      </text>
    </g>
  );
}
