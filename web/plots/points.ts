import type { Scatter } from "../../wasm/workspace.js";

/** Beyond this many points, their residuals and handles would only shade the cloud. */
export const mostDrawnInDetail = 300;

export interface Point {
  row: number;
  x: number;
  y: number;
  fitted?: number;
  /** How many rows it stands for, in a cloud that was thinned. */
  count?: number | undefined;
  /** Against the heaviest row's. */
  weight?: number;
  excluded?: true;
}

/** In the order of their rows, excluded ones included. */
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

/** Points whose rows are of no account. */
export const cloudOf = (across: number[], up: number[], counts: number[]): Point[] =>
  across.map((x, row) => ({ row, x, y: up[row] ?? 0, count: counts[row] }));
