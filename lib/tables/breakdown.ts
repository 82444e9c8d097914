// Builds the table that shows each row's contribution to SST = SSR + SSE.
import type { Kind, Report, Rows, RowTotals, Sum, TrialRows } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { lowered } from "../maths/notation.js";
import { withDecimalsOf } from "../numbers/numerals.js";
import { idOf } from "../numbers/quantities.js";
import { type Cell, Cells, countCell, type Sheet } from "./cells.js";

const squareFields = {
  total: "totalSquare",
  model: "modelSquare",
  residual: "residualSquare",
} as const;
const ofFittedLine: Kind[] = [
  "fitted",
  "residual",
  "modelSquare",
  "residualSquare",
  "sumFitted",
  "sumResidual",
  "ssModel",
  "ssResidual",
];
const sums: Sum[] = ["total", "model", "residual"];

function head(report: Report, totals: RowTotals, style: Style): Cell[] {
  const words = style.words.breakdown;
  const squares = report.intercept
    ? { total: "(y − ȳ)²", model: "(ŷ − ȳ)²", residual: "(y − ŷ)²" }
    : { total: "(y − 0)²", model: "(ŷ − 0)²", residual: "(y − ŷ)²" };
  const symbolOf = (index: number): string =>
    `x${lowered(totals.predictors.length === 1 ? undefined : index + 1)}`;
  return [
    { text: words.row },
    ...(report.weights ? [{ text: "w", gloss: report.weights.name }] : []),
    ...totals.predictors.map(({ name }, i) => ({ text: symbolOf(i), gloss: name })),
    { text: "y", gloss: report.responseName },
    ...(report.intercept ? [{ text: "ȳ", gloss: words.mean }] : []),
    { text: "ŷ", gloss: words.fitted },
    { text: "y − ŷ", gloss: words.residual },
    ...sums.map((sum) => ({
      text: (report.weights ? "w" : "") + squares[sum],
      gloss: style.words.sums[sum],
      sum,
    })),
  ];
}

/**
 * Returns the row-by-row table of the sums of squares. `rows` may be any range of the data, but the
 * footer always shows the totals over all rows.
 */
export function breakdownSheet(report: Report, totals: RowTotals, rows: Rows, style: Style): Sheet {
  const { summary } = report;
  const cells = new Cells(report, style);
  // All the cells of a column get the same number of decimals, so that the column is easy to add up
  // by hand.
  const aligned = (value: number | undefined, kind: Kind, row: number, scale: number): Cell => {
    const quantity = idOf(kind, { row });
    if (value === undefined || !Number.isFinite(value)) return cells.value(value, quantity);
    const numeral = withDecimalsOf(value, scale, style.digits);
    return { text: style.text(numeral), numeral, quantity };
  };
  const centre = report.intercept ? [cells.figure(totals, "centre", "meanY")] : [];
  const largestResidual = Math.max(-(report.residuals.min ?? 0), report.residuals.max ?? 0);
  // Returns the magnitude that sets a column's decimals. In a long table each row is tiny compared
  // with the total, so the total is scaled down to that of 20 rows. When R² is above 0.99, the
  // residual column uses SSE and not SST, or it would show mostly zeros.
  const scaleOf = (sum: Sum): number => {
    const isSliver = sum === "residual" && (summary.rSquared ?? 0) > 0.99;
    return (
      ((isSliver ? summary.ssResidual : summary.ssTotal) ?? 0) / Math.max(1, report.rowsUsed / 20)
    );
  };

  return {
    title: style.words.breakdown.title,
    head: head(report, totals, style),
    body: rows.row.map((row, i) => [
      countCell(row, style),
      ...(report.weights ? [cells.value(rows.weight[i], idOf("weight", { row }))] : []),
      ...rows.predictors.map((values, j) =>
        cells.value(values[i], idOf("x", { row, term: j + 1 })),
      ),
      cells.value(rows.observed[i], idOf("y", { row })),
      ...centre,
      cells.value(rows.fitted[i], idOf("fitted", { row })),
      aligned(rows.residual[i], "residual", row, largestResidual),
      ...sums.map((sum) =>
        aligned(rows[squareFields[sum]][i], squareFields[sum], row, scaleOf(sum)),
      ),
    ]),
    foot: [
      { text: style.words.breakdown.sum },
      ...(report.weights ? [cells.figure(totals, "weight", "sumWeight")] : []),
      ...totals.predictors.map((total, j) => cells.figure(total, "sum", "sumX", { term: j + 1 })),
      cells.figure(totals, "observed", "sumY"),
      ...(report.intercept ? [cells.figure(totals, "centreSum", "sumMean")] : []),
      cells.figure(totals, "fitted", "sumFitted"),
      cells.figure(totals, "residual", "sumResidual"),
      ...sums.map((sum) => ({ ...cells.sum(sum), gloss: style.sums[sum] })),
    ],
    notes: report.weights ? [style.words.model.weightedSums] : [],
  };
}

/**
 * Returns the row-by-row table of the sums of squares for a line that the user drew. Cells that
 * depend on that line do not open a worked step, because the steps describe the least-squares line.
 */
export function trialSheet(
  report: Report,
  totals: RowTotals,
  found: TrialRows,
  style: Style,
): Sheet {
  const { rows, fitted, residual, trial } = found;
  const { ssModel, ssResidual } = trial;
  const largest = Math.max(0, ...rows.residual.map(Math.abs));
  const ofLine: Report = {
    ...report,
    summary: { ...report.summary, ssModel, ssResidual, rSquared: null },
    residuals: { ...report.residuals, min: 0, max: largest },
  };
  const sheet = breakdownSheet(ofLine, { ...totals, fitted, residual }, rows, style);
  const withoutStep = ({ quantity, ...cell }: Cell): Cell =>
    quantity && !ofFittedLine.includes(quantity.kind) ? { ...cell, quantity } : cell;
  return {
    ...sheet,
    title: style.words.page.trial.rows,
    body: sheet.body.map((cells) => cells.map(withoutStep)),
    foot: sheet.foot?.map(withoutStep) ?? [],
  };
}
