// Exports an R script that contains the data and reproduces the analysis.
import type { DataColumn, ModelInR, Report, Reproduction } from "../../wasm/workspace.js";
import type { Findings } from "../analysis/findings.js";
import { rDiagnostics } from "./r-diagnostics.js";
import { rFindings } from "./r-findings.js";
import { backticked, numbers, quoted, vector } from "./r-syntax.js";

// Returns the R code for one data column. A factor's levels are listed explicitly, because R would
// otherwise sort them by its locale and might choose a different reference category.
function column({ name, values, texts }: DataColumn, { model, other }: Reproduction): string {
  if (texts.length === 0) return `  ${backticked(name)} = ${numbers(values)}`;
  const used = [...model.categories, ...(other?.categories ?? [])].flatMap((category) =>
    category.column === name ? category.levels : [],
  );
  // The column's own values are added to the levels, because a text column that is used only in a
  // comparison, such as `g == "a"`, is not among the model's categories.
  const order = vector(
    [...new Set([...used, ...texts])].flatMap((text) => (text === null ? [] : quoted(text))),
  );
  return `  ${backticked(name)} = factor(${vector(texts.map(quoted))}, levels = ${order})`;
}

/**
 * Returns the `contrasts` argument of `lm()`, or an empty string. It is needed when a numeric
 * column is used as a category and its reference level is not the smallest value, which is R's
 * default.
 */
function contrasts({ categories }: ModelInR): string {
  const moved = categories.flatMap(({ variable, levels, column: words, isReleveled }) => {
    const sorted = levels.toSorted((a, b) => Number(a) - Number(b) || (a < b ? -1 : 1));
    const base = sorted.indexOf(levels[0] ?? "") + 1;
    if (words !== null || base === 1 || isReleveled) return [];
    return `${quoted(variable)} = contr.treatment(${vector(sorted.map(quoted))}, base = ${base})`;
  });
  return moved.length > 0 ? `, contrasts = list(${moved.join(", ")})` : "";
}

const polyWithGaps = `# R's own poly() stops at a missing value. This one builds the polynomials from the values present.
poly <- function(x, ..., coefs = attr(stats::poly(x[!is.na(x)], ...), "coefs")) {
  stats::poly(x, ..., coefs = coefs)
}`;

function hasPolyWithGaps({ model, other, columns }: Reproduction): boolean {
  const terms = [...model.terms, ...(other?.terms ?? [])];
  return (
    terms.some((term) => term.includes("poly(")) &&
    columns.some(({ values }) => values.some(Number.isNaN))
  );
}

/**
 * Returns an R script that contains the data as it was parsed, and the calls that reproduce the
 * results in R.
 */
export function rScript(report: Report, source: Reproduction, findings: Findings = {}): string {
  const { weights, tolerance, other } = source;
  const frequencies = report.weights?.frequencies;
  const hasZeros = report.notices.some(({ code }) => code === "zeroWeights");
  const fitOf = (model: ModelInR): string => {
    const terms = [...(model.intercept ? [] : ["0"]), ...model.terms];
    return [
      `lm(${model.response} ~ ${terms.join(terms.length > 4 ? " +\n  " : " + ") || "1"}, data = data`,
      frequencies === false ? `, weights = ${weights}` : "",
      // Rows with a weight of 0 are removed, because some R functions would count them as
      // observations.
      hasZeros && frequencies === false ? `, subset = (${weights}) != 0` : "",
      contrasts(model),
      tolerance ? `, tol = ${tolerance.toExponential(0)}` : "",
      ")",
    ].join("");
  };
  const robust = `vcov. = sandwich::vcovHC(fit, "${report.robust?.toUpperCase()}")`;
  return [
    `data <- list2DF(list(\n${source.columns.map((each) => column(each, source)).join(",\n")}\n))`,
    source.excluded.length > 0 && `data <- data[-${numbers(source.excluded)}, , drop = FALSE]`,
    frequencies &&
      `data <- data[rep(seq_len(nrow(data)), pmax(0, with(data, ${weights}), na.rm = TRUE)), , drop = FALSE]`,
    hasPolyWithGaps(source) && polyWithGaps,
    "",
    `fit <- ${fitOf(source.model)}`,
    "print(summary(fit))",
    report.robust && `print(lmtest::coeftest(fit, ${robust}))`,
    report.robust
      ? `print(lmtest::coefci(fit, level = ${report.level}, ${robust}))`
      : `print(confint(fit, level = ${report.level}))`,
    "print(anova(fit))",
    "print(c(logLik = logLik(fit), AIC = AIC(fit), BIC = BIC(fit)))",
    "",
    "y <- c(model.response(model.frame(fit)))",
    `w <- ${frequencies === false ? "weights(fit)" : "rep(1, length(y))"}`,
    `centre <- ${report.intercept ? "weighted.mean(y, w)" : "0"}`,
    "squares <- w * cbind(",
    "  total = (y - centre)^2, model = (fitted(fit) - centre)^2, residual = residuals(fit)^2",
    ")",
    "print(cbind(y, fitted = fitted(fit), e = residuals(fit), squares))",
    "print(colSums(squares))",
    ...rFindings(report, findings, source, robust),
    ...(findings.comparison && other
      ? [
          "",
          `other <- ${fitOf(other)}`,
          "both <- data[intersect(names(fitted(fit)), names(fitted(other))), , drop = FALSE]",
          "models <- list(update(other, data = both), update(fit, data = both))",
          "for (each in models) print(summary(each))",
          "print(sapply(models, function(each) c(SSE = deviance(each), AIC = AIC(each), BIC = BIC(each))))",
          findings.comparison.test.ss !== null &&
            'print(do.call(anova, models[order(sapply(models, `[[`, "rank"))]))',
        ]
      : []),
    ...rDiagnostics(report, source),
    "",
  ]
    .filter((line) => typeof line === "string")
    .join("\n");
}
