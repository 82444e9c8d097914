// The dot plot of a statistic's values in all the simulated samples.
import type { JSX } from "preact";
import type { Style } from "../../lib/languages/style.js";
import type { DotPlot as Dots, PlacedDot } from "../../wasm/workspace.js";
import { makeFrame, type Place, pairedHeight, rangeOf } from "./frame.js";
import { Plot, trace } from "./Plot.js";
import { PlotValues } from "./PlotValues.js";
import { useWidth } from "./useWidth.js";

interface Props {
  plot: Dots;
  name: string;
  /**
   * A vertical line to draw, with its label. It marks the observed value of the statistic or the
   * true value.
   */
  mark: { value: number; name: string } | undefined;
  /** The sample whose dot is ringed. If it is new, the dot is animated falling into place. */
  chosen: { replicate: number; value: number; isNew: boolean } | undefined;
  caption: string;
  style: Style;
  onChoose(replicate: number): void;
}

const lowestCeiling = 22;

export function DotPlot({
  plot,
  name,
  mark,
  chosen,
  caption,
  style,
  onChoose,
}: Props): JSX.Element {
  const { edges, counts, perDot, dots, curve, below, above } = plot;
  const words = style.words.simulation;
  const [box, width] = useWidth();
  const tallest = Math.max(
    lowestCeiling,
    1.12 * Math.max(...counts),
    1.12 * Math.min(Math.max(0, ...curve), 1.5 * Math.max(...counts)),
  );
  const frame = makeFrame(
    width,
    rangeOf(edges, 0.03),
    [0, tallest],
    style,
    false,
    pairedHeight(width),
  );
  const { x, y, left, right, top, bottom } = frame;
  const [first = 0, second = 1] = edges;
  const radius = Math.max(1.6, Math.min(x(second) - x(first), bottom - y(perDot)) / 2 - 0.3);
  const placeOf = ({ bin, height }: PlacedDot): Place => ({
    x: x(first + (bin + 0.5) * (second - first)),
    y: y((height + 0.5) * perDot),
  });
  const circles = (some: PlacedDot[]): string =>
    some
      .map(placeOf)
      .map((at) => `M${at.x - radius} ${at.y}a${radius} ${radius} 0 1 0 0-.01`)
      .join("");
  const own = dots.find(({ replicate }) => replicate === chosen?.replicate);
  const at = own ? placeOf(own) : chosen && { x: x(chosen.value), y: bottom - radius };
  const others = dots.filter((dot) => dot !== own || !chosen?.isNew);
  const choose = (place: Place): void => {
    const distance = (dot: PlacedDot): number =>
      Math.hypot(placeOf(dot).x - place.x, placeOf(dot).y - place.y);
    const [nearest] = dots.toSorted((a, b) => distance(a) - distance(b));
    if (nearest) onChoose(nearest.replicate);
  };
  const along = curve.map(
    (_, i) => first + (((edges.at(-1) ?? 0) - first) * i) / (curve.length - 1),
  );
  const shade = (from: number, to: number): string => `M${from} ${top}H${to}V${bottom}H${from}z`;
  const isRight = mark && x(mark.value) > (left + right) / 2;
  return (
    <figure class="plot dots" ref={box}>
      <Plot
        frame={frame}
        across={name}
        up={words.count}
        label={words.dotPlot(name)}
        onClick={choose}
      >
        <path
          class="tails residual"
          d={
            (below === null ? "" : shade(left, x(below))) +
            (above === null ? "" : shade(x(above), right))
          }
        />
        <path class="drawn" d={circles(others.filter(({ isMarked }) => !isMarked))} />
        <path
          class="drawn extreme residual"
          d={circles(others.filter(({ isMarked }) => isMarked))}
        />
        <path class="line model" d={trace(frame, along, curve)} />
        {mark && (
          <g class="level">
            <path d={`M${x(mark.value)} ${top}V${bottom}`} />
            <text
              x={x(mark.value) + (isRight ? -5 : 5)}
              y={top + 12}
              text-anchor={isRight ? "end" : "start"}
            >
              {mark.name}
            </text>
          </g>
        )}
        {at && (
          <g
            key={chosen?.replicate}
            class={chosen?.isNew ? "dropping" : undefined}
            style={{ "--fall": `${top - at.y}px` }}
          >
            {own && (
              <path class={own.isMarked ? "drawn extreme residual" : "drawn"} d={circles([own])} />
            )}
            <circle class="ring" cx={at.x} cy={at.y} r={radius + 3} />
          </g>
        )}
      </Plot>
      <figcaption class="note">
        {caption}
        <PlotValues
          label={words.dotPlot(name)}
          head={[name, words.count]}
          rows={() =>
            counts.flatMap((count, i) =>
              count > 0
                ? [[`${style.number(edges[i] ?? 0)} … ${style.number(edges[i + 1] ?? 0)}`, count]]
                : [],
            )
          }
          style={style}
        />
      </figcaption>
    </figure>
  );
}
