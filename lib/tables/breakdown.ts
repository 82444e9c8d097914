// The table of SST = SSR + SSE, row by row.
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

/** `rows` may be any window of the data; the foot always sums all of it. */
export function breakdownSheet(report: Report, totals: RowTotals, rows: Rows, style: Style): Sheet {
  const { summary } = report;
  const cells = new Cells(report, style);
  // A column shares its decimals, so that it can be added up by eye.
  const aligned = (value: number | undefined, kind: Kind, row: number, scale: number): Cell => {
    const quantity = idOf(kind, { row });
    if (value === undefined || !Number.isFinite(value)) return cells.value(value, quantity);
    const numeral = withDecimalsOf(value, scale, style.digits);
    return { text: style.text(numeral), numeral, quantity };
  };
  const centre = report.intercept ? [cells.figure(totals, "centre", "meanY")] : [];
  const largestResidual = Math.max(-(report.residuals.min ?? 0), report.residuals.max ?? 0);
  // A long table's rows are small beside its total, so they get the decimals of a few rows' worth.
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
 * The same table for a line that the reader drew. The worked steps are those of the least-squares
 * line, so the cells that depend on the line open none.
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
