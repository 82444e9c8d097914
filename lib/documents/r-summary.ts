// Formats a fit as R's `summary(lm())` prints it, so that a student can compare it with course
// notes.
import type { Report, Rows } from "../../wasm/workspace.js";
import { padEnd, padStart, widthOf } from "../numbers/padding.js";
import {
  type Column,
  formatColumn,
  formatPValues,
  general,
  roundColumn,
} from "../numbers/r-numbers.js";
import { fiveNumbers } from "../tables/fit.js";

const digits = 4;

/** With this many residual degrees of freedom or fewer, R lists every residual. */
const mostDfListed = 5;

export function listsEveryResidual({ summary, rowsUsed }: Report): boolean {
  return rowsUsed === summary.n && summary.dfResidual > 0 && summary.dfResidual <= mostDfListed;
}

function namedValues(names: string[], values: Column): string[] {
  const texts = formatColumn(values, digits);
  const width = Math.max(...[...names, ...texts].map((text) => text.length));
  const perLine = Math.floor(80 / (width + 1));
  const line = (items: string[], from: number): string =>
    items
      .slice(from, from + perLine)
      .map((item) => item.padStart(width))
      .join(" ");
  return names.flatMap((_, i) => (i % perLine === 0 ? [line(names, i), line(texts, i)] : []));
}

function residualLines(report: Report, rows: Rows): string[] {
  if (report.summary.dfResidual === 0) {
    return [`ALL ${report.summary.n} residuals are 0: no residual degrees of freedom!`];
  }
  if (listsEveryResidual(report)) {
    const weighted = rows.residual.map((value, i) => value * Math.sqrt(rows.weight[i] ?? 1));
    return namedValues(rows.row.map(String), weighted);
  }
  const values = fiveNumbers.map((key) => report.residuals[key]);
  const largest = Math.max(...values.map((value) => Math.abs(value ?? 0)));
  const decimals = Math.round(digits + 1 - (largest > 0 ? Math.log10(largest) : 0));
  return namedValues(["Min", "1Q", "Median", "3Q", "Max"], roundColumn(values, decimals));
}

// Formats the columns of estimates and standard errors. As in R, they share one number of decimals,
// chosen to suit the smallest nonzero value in either column.
function estimateColumns({ coefficients }: Report): string[][] {
  const values = [
    ...coefficients.map(({ estimate }) => estimate),
    ...coefficients.map(({ stdError }) => stdError),
  ];
  const sizes = values.flatMap((value) => (value ? [Math.abs(value)] : []));
  const smallest = sizes.length > 0 ? Math.min(...sizes) : 1;
  const decimals = Math.max(1, digits - 1 - Math.floor(Math.log10(smallest)));
  const texts = formatColumn(roundColumn(values, decimals), digits);
  return [texts.slice(0, coefficients.length), texts.slice(coefficients.length)];
}

function coefficientLines(report: Report): string[] {
  const { coefficients } = report;
  const [estimates = [], errors = []] = estimateColumns(report);
  const columns = [
    ["Estimate", ...estimates],
    ["Std. Error", ...errors],
    [
      "t value",
      ...formatColumn(
        roundColumn(
          coefficients.map(({ t }) => t),
          digits - 1,
        ),
        digits,
      ),
    ],
    [
      "Pr(>|t|)",
      ...formatPValues(
        coefficients.map(({ p }) => p),
        digits - 1,
      ),
    ],
  ].map((texts) => {
    const width = Math.max(...texts.map(widthOf));
    return texts.map((text) => padStart(text, width));
  });
  const terms = ["", ...coefficients.map(({ term }) => term)];
  const termWidth = Math.max(...terms.map(widthOf));
  const stars = ["", ...coefficients.map(({ significance }) => significance)];
  const lines = terms.map((term, i) =>
    [padEnd(term, termWidth), ...columns.map((column) => column[i]), stars[i]].join(" ").trimEnd(),
  );
  if (stars.every((code) => code === "")) return lines;
  return [...lines, "---", "Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1"];
}

function closingLines({ summary }: Report): string[] {
  const sigma = formatColumn([summary.sigma && Number(summary.sigma.toPrecision(digits))], digits);
  const lines = [`Residual standard error: ${sigma} on ${summary.dfResidual} degrees of freedom`];
  if (summary.dropped > 0) {
    const noun = summary.dropped === 1 ? "observation" : "observations";
    lines.push(`  (${summary.dropped} ${noun} deleted due to missingness)`);
  }
  if (summary.dfModel === 0) return lines;
  const figure = (value: number | null): string => general(value).padStart(digits + 1);
  return [
    ...lines,
    `Multiple R-squared:  ${figure(summary.rSquared)},\tAdjusted R-squared:  ${figure(summary.adjRSquared)}`,
    `F-statistic: ${figure(summary.f)} on ${summary.dfModel} and ${summary.dfResidual} DF,  p-value: ${formatPValues([summary.p], digits)}`,
  ];
}

/**
 * Returns the text of R's `summary(lm())` for this fit. `rows` is used only when
 * `listsEveryResidual(report)` is true, and must then contain every row of the fit.
 */
export function rSummary(report: Report, rows: Rows): string {
  const precisions = report.weights?.frequencies === false && report.weights.by;
  const aliased = report.coefficients.filter(
    ({ reasons }) => reasons.estimate === "aliased",
  ).length;
  return [
    "Call:",
    `lm(formula = ${report.formula}${precisions ? `, weights = ${precisions}` : ""})`,
    "",
    precisions ? "Weighted Residuals:" : "Residuals:",
    ...residualLines(report, rows),
    "",
    `Coefficients${report.robust ? ` (${report.robust.toUpperCase()} standard errors)` : ""}:${aliased > 0 ? ` (${aliased} not defined because of singularities)` : ""}`,
    ...coefficientLines(report),
    "",
    ...closingLines(report),
  ].join("\n");
}
