// Converts the core's columns of plot data into points.
import type { Scatter } from "../../wasm/workspace.js";

/**
 * With more points than this limit, residuals and drag handles are not drawn, because they would
 * only darken the cloud.
 */
export const mostDrawnInDetail = 300;

export interface Point {
  row: number;
  x: number;
  y: number;
  fitted?: number;
  /** The number of observations that the point stands for, if nearby points were merged. */
  count?: number | undefined;
  /** The observation's weight, as a fraction of the largest weight. */
  weight?: number;
  excluded?: true;
}

/** Returns the points of a scatterplot in the order of their rows, including the excluded rows. */
export function pointsOf({ row, count, x, observed, fitted, weight, editable }: Scatter): Point[] {
  const heaviest = Math.max(...weight);
  return [
    ...row.map(
      (number, i): Point => ({
        row: number,
        count: count[i],
        x: x[i] ?? 0,
        y: observed[i] ?? 0,
        fitted: fitted[i] ?? 0,
        weight: (weight[i] ?? 0) / heaviest,
      }),
    ),
    ...(editable?.excluded ?? []).map((point): Point => ({ ...point, excluded: true })),
  ].sort((a, b) => a.row - b.row);
}

/**
 * Returns points for a plot that does not need row numbers. Each point's `row` is only its index.
 */
export const cloudOf = (across: number[], up: number[], counts: number[]): Point[] =>
  across.map((x, row) => ({ row, x, y: up[row] ?? 0, count: counts[row] }));
