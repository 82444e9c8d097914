import type { Scatter } from "../../wasm/workspace.js";

/** Beyond this many points, their residuals and handles would only shade the cloud. */
export const mostDrawnInDetail = 300;

export interface Point {
  row: number;
  x: number;
  y: number;
  fitted?: number;
  excluded?: true;
}

/** In the order of their rows, excluded ones included. */
export function pointsOf({ row, x, observed, fitted, editable }: Scatter): Point[] {
  return [
    ...row.map(
      (number, i): Point => ({
        row: number,
        x: x[i] ?? 0,
        y: observed[i] ?? 0,
        fitted: fitted[i] ?? 0,
      }),
    ),
    ...(editable?.excluded ?? []).map((point): Point => ({ ...point, excluded: true })),
  ].sort((a, b) => a.row - b.row);
}
