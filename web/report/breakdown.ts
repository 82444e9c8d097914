// The table of SST = SSR + SSE, row by row.
import type { Report, Rows, RowTotals } from "../../wasm/workspace.js";
import { type Cell, countCell, figureCell, numberCell, type Sheet, sumCell } from "./cells.js";
import { termName } from "./equation.js";
import { asPartOf, inFull, type Numeral, significant } from "./numerals.js";
import type { Style, Sum } from "./style.js";

const squareFields = {
  total: "totalSquare",
  model: "modelSquare",
  residual: "residualSquare",
} as const;
const sums: Sum[] = ["total", "model", "residual"];

/** Data as typed, unless it is a computed value with no short form. */
export function dataNumeral(value: number, digits: number): Numeral {
  const full = inFull(value);
  const length = full.mantissa.replace(/^[-0.]*|\./g, "").length;
  return length < 15 || Number.isSafeInteger(value) ? full : significant(value, digits);
}

/** Enough digits that values far from zero, such as years, still show how they differ. */
export function digitsForResponse({ summary }: Report, centre: number, digits: number): number {
  const spread = Math.sqrt((summary.ssTotal ?? 0) / summary.n);
  const shared = spread > 0 ? Math.floor(Math.log10(Math.abs(centre) / spread)) - 1 : 0;
  return Math.min(17, digits + Math.max(0, shared));
}

function head(report: Report, totals: RowTotals, style: Style): Cell[] {
  const words = style.words.breakdown;
  const squares = report.intercept
    ? { total: "(y − ȳ)²", model: "(ŷ − ȳ)²", residual: "(y − ŷ)²" }
    : { total: "(y − 0)²", model: "(ŷ − 0)²", residual: "(y − ŷ)²" };
  const symbolOf = (index: number): string =>
    totals.predictors.length === 1
      ? "x"
      : `x${String(index + 1).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉".charAt(Number(digit)))}`;
  return [
    { text: words.row },
    ...totals.predictors.map(({ term }, i) => ({ text: symbolOf(i), gloss: termName(term) })),
    { text: "y", gloss: termName(report.response) },
    ...(report.intercept ? [{ text: "ȳ", gloss: words.mean }] : []),
    { text: "ŷ", gloss: words.fitted },
    { text: "y − ŷ", gloss: words.residual },
    ...sums.map((sum) => ({ text: squares[sum], gloss: style.words.sums[sum], sum })),
  ];
}

/** `rows` may be any window of the data; the foot always sums all of it. */
export function breakdownSheet(report: Report, totals: RowTotals, rows: Rows, style: Style): Sheet {
  const { summary } = report;
  const digits = digitsForResponse(report, totals.centre ?? 0, style.digits);
  const cell = (value: number | undefined, round: (value: number) => Numeral): Cell =>
    value !== undefined && Number.isFinite(value)
      ? numberCell(round(value), style)
      : { text: "—", reason: style.words.undefinedBecause(style.words.reasons.outOfRange) };
  const asData = (value: number): Numeral => dataNumeral(value, style.digits);
  const asResponse = (value: number): Numeral => significant(value, digits);
  const largestResidual = Math.max(-(report.residuals.min ?? 0), report.residuals.max ?? 0);
  // A long table's rows are small beside its total, so they get the decimals of a few rows' worth.
  const scaleOf = (sum: Sum): number =>
    ((sum === "residual" && (summary.rSquared ?? 0) > 0.99
      ? summary.ssResidual
      : summary.ssTotal) ?? 0) / Math.max(1, summary.n / 20);

  return {
    title: style.words.breakdown.title,
    head: head(report, totals, style),
    body: rows.row.map((row, i) => [
      countCell(row, style),
      ...rows.predictors.map((values) => cell(values[i], asData)),
      cell(rows.observed[i], (value) => dataNumeral(value, digits)),
      ...(report.intercept ? [figureCell(totals, "centre", style, asResponse)] : []),
      cell(rows.fitted[i], asResponse),
      cell(rows.residual[i], (value) => asPartOf(value, largestResidual, style.digits)),
      ...sums.map((sum) =>
        cell(rows[squareFields[sum]][i], (value) => asPartOf(value, scaleOf(sum), style.digits)),
      ),
    ]),
    foot: [
      { text: style.words.breakdown.sum },
      ...totals.predictors.map((total) => figureCell(total, "sum", style, asData)),
      figureCell(totals, "observed", style, asData),
      ...(report.intercept ? [figureCell(totals, "centreSum", style, asData)] : []),
      figureCell(totals, "fitted", style, asData),
      figureCell(totals, "residual", style),
      ...sums.map((sum) => ({ ...sumCell(summary, sum, style), gloss: style.sums[sum] })),
    ],
    notes: [],
  };
}
