// Draws the SVG plot of a t, F or χ² density that illustrates a p-value or a critical value.
import type { TailArea } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { element, type Markup } from "../maths/markup.js";
import { significant } from "../numbers/numerals.js";

const [width, base, peak, margin] = [320, 74, 68, 10];

/**
 * Returns a figure of a density curve with its tail areas shaded. If `statistic` is given, its
 * position is marked on the axis.
 */
export function tailPicture(tail: TailArea, style: Style, statistic?: number | null): Markup {
  const { law, x, density, below, above } = tail;
  const words = style.words.solution;
  const [start, end] = [law === "t" ? (x[0] ?? 0) : 0, x.at(-1) ?? 1];
  const placeOf = (value: number): number =>
    margin + (width - 2 * margin) * Math.max(0, Math.min(1, (value - start) / (end - start)));
  const across = (value: number): string => placeOf(value).toFixed(1);
  // The F and χ² densities can be infinite at 0. The first few points are ignored when the vertical
  // scale is chosen, or the rest of the curve would look flat.
  const highest = Math.max(...density.slice(4));
  const points = (from: number, to: number): string[] =>
    x.flatMap((value, i) => {
      const up = base - peak * Math.min(1, (density[i] ?? 0) / highest);
      return value < from || value > to ? [] : `${across(value)} ${up.toFixed(1)}`;
    });
  const sizeOf = (value: number): string => style.text(significant(value, 3));
  const label = (at: number, anchor: string, text: string, y = base + 16): Markup =>
    element("text", { x: across(at), y, "text-anchor": anchor }, text);
  const labelAt = (at: number, text: string, y?: number): Markup => {
    if (at <= start && law === "t") return label(at, "start", `← ${text}`, y);
    if (at >= end) return label(at, "end", `${text} →`, y);
    const room = Math.min(placeOf(at), width - placeOf(at));
    return label(at, room > 24 ? "middle" : at < end / 2 ? "start" : "end", text, y);
  };

  const cuts = [below, above].filter((cut) => cut !== null);
  const isCrowded = cuts.some((cut) => Math.abs(placeOf(cut) - placeOf(0)) < 28);
  const shaded = ([from, to]: [number, number], cut: number | null): Markup[] => {
    if (cut === null) return [];
    const area = `M${across(from)} ${base}L${points(from, to).join("L")}V${base}z`;
    const text =
      isCrowded && cuts.length > 1
        ? label(cut, from === start ? "end" : "start", sizeOf(cut))
        : labelAt(cut, sizeOf(cut));
    if (points(from, to).length === 0) return [text];
    return [
      element("path", { class: "area", d: area }),
      element("path", { d: `M${across(cut)} ${base + 3}V${base - 28}` }),
      text,
    ];
  };
  const mark =
    typeof statistic === "number"
      ? [
          element("path", {
            class: "statistic",
            d: `M${across(statistic)} ${base - 2}l-5 -10h10z`,
          }),
          labelAt(statistic, sizeOf(statistic), base - 32),
        ]
      : [];
  const cut = above ?? below ?? 0;
  const side = cuts.length > 1 ? "both" : above === null ? "below" : "above";
  const inView = side === "below" ? cut > start : cut < end;
  const caption = [
    words.laws[law],
    words.tailPicture(sizeOf(cut), side, inView),
    ...(mark.length > 0 ? [words.statisticMarked] : []),
  ];
  return element(
    "figure",
    { class: "tail" },
    element(
      "svg",
      { viewBox: `0 0 ${width} ${base + 22}`, "aria-hidden": "true" },
      shaded([start, below ?? start], below),
      shaded([above ?? end, end], above),
      element("path", {
        d: `M${points(start, end).join("L")}M${across(start)} ${base}H${across(end)}`,
      }),
      isCrowded ? [] : label(0, "middle", "0"),
      mark,
    ),
    element("figcaption", { class: "note" }, caption.join(style.words.betweenSentences)),
  );
}
