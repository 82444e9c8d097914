// Lays out a plot: its margins, the scales from data to pixels, and the ticks of its axes.
import { ticks } from "d3-array";
import { utcTicks } from "d3-time";
import type { Style } from "../../lib/languages/style.js";
import { dayText, millisecondsADay } from "../../lib/numbers/dates.js";
import { significant } from "../../lib/numbers/numerals.js";
import { linearScale, type Range, type Scale } from "./scale.js";

export interface Tick {
  at: number;
  text: string;
}

export interface Frame {
  width: number;
  height: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
  x: Scale;
  y: Scale;
  xTicks: Tick[];
  yTicks: Tick[];
  /** The angle, in degrees, by which the labels of the horizontal axis are turned to fit. */
  slant?: number;
}

export interface Place {
  x: number;
  y: number;
}

export const characterWidth = 7;

/** Returns the range of the values, widened at each end by the fraction `margin` of its length. */
export function rangeOf(values: number[], margin = 0.07): Range {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  const room = (most - least) * margin || Math.abs(most) * margin || 1;
  return [least - room, most + room];
}

function ticksOf(range: Range, count: number, style: Style): Tick[] {
  return ticks(...range, count).map((at) => ({
    at,
    text: style.text(significant(Number(at.toPrecision(15)), 15)),
  }));
}

function dateTicks([first, last]: Range): Tick[] {
  const moments = utcTicks(
    new Date(first * millisecondsADay),
    new Date(last * millisecondsADay),
    6,
  );
  const length = moments.every((moment) => moment.getTime() % millisecondsADay === 0) ? 10 : 16;
  return moments.map((moment) => ({
    at: moment.getTime() / millisecondsADay,
    text: moment.toISOString().slice(0, length).replace("T", " "),
  }));
}

export const placeText = (at: number, isDate: boolean, style: Style): string =>
  (isDate && dayText(at)) || style.number(at);

function widest(labels: Tick[]): number {
  return Math.max(1, ...labels.map(({ text }) => text.length)) * characterWidth;
}

export function makeFrame(
  width: number,
  across: Range,
  up: Range,
  style: Style,
  acrossIsDate = false,
  height: number = Math.min(360, Math.max(240, Math.round(width * 0.66))),
): Frame {
  const yTicks = ticksOf(up, height < 220 ? 4 : 5, style);
  const [left, right, top, bottom] = [widest(yTicks) + 30, width - 8, 8, height - 42];
  const x = linearScale(across, [left, right]);
  const candidates = acrossIsDate ? dateTicks(across) : ticksOf(across, 6, style);
  const room = widest(candidates);
  const stride = Math.ceil((candidates.length * (room + 12)) / (right - left));
  const xTicks = candidates
    .filter(({ at }) => x(at) + room / 2 <= width && x(at) >= room / 2)
    .filter((_, i) => i % stride === 0);
  return {
    width,
    height,
    left,
    right,
    top,
    bottom,
    x,
    y: linearScale(up, [bottom, top]),
    xTicks,
    yTicks,
  };
}

/**
 * Returns the distance, in the data's units, by which an arrow key moves a point. It is a power of
 * ten that is a few pixels long on this axis.
 */
export function keyStep(scale: Scale): number {
  const [least, most] = scale.domain;
  return Number(`1e${Math.floor(Math.log10((most - least) / 25))}`);
}

/**
 * Returns the data value at a pixel as text, rounded to a multiple of `keyStep`, so that dragging
 * gives short decimals.
 */
export function snapped(scale: Scale, pixel: number): string {
  const step = keyStep(scale);
  return String(
    Number(`${Math.round(scale.invert(pixel) / step)}e${Math.round(Math.log10(step))}`),
  );
}

/**
 * Returns a reduced height for each of two plots that must share a phone's screen. On a wider
 * screen it returns undefined, which means the usual height.
 */
export const pairedHeight = (width: number): number | undefined => (width < 380 ? 195 : undefined);
