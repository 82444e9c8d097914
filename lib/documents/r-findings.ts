// Generates the part of the exported R script that reproduces the user's hypothesis test,
// predictions and calibration.
import type {
  Calibration,
  Hypothesis,
  Predictions,
  Report,
  Reproduction,
} from "../../wasm/workspace.js";
import type { Findings } from "../analysis/findings.js";
import { backticked, numbers, quoted, vector } from "./r-syntax.js";

function test(hypothesis: Hypothesis, report: Report, covariance: string): string[] {
  const { restrictions, alternative } = hypothesis;
  const terms = report.coefficients.filter(({ estimate }) => estimate !== null);
  const rows = restrictions.map(({ multiples }) =>
    numbers(terms.map(({ term }) => multiples.find((each) => each.term === term)?.times ?? 0)),
  );
  const values = numbers(restrictions.map(({ value }) => value ?? Number.NaN));
  const tail = `pt(t, df.residual(fit), lower.tail = ${alternative === "less" ? "TRUE" : "FALSE"})`;
  return [
    "",
    `L <- rbind(${rows.join(", ")})`,
    `test <- car::linearHypothesis(fit, L, ${values}, singular.ok = TRUE${report.robust ? `, ${covariance}` : ""})`,
    'error <- sqrt(diag(attr(test, "vcov")))',
    't <- c(attr(test, "value")) / error',
    "print(cbind(estimate = c(L %*% na.omit(coef(fit))), error, t))",
    alternative === "twoSided" ? "print(test)" : `print(c(p = ${tail}))`,
  ];
}

function median({ base, offset, slope }: NonNullable<Reproduction["undoing"]>): string {
  const raised = base === Math.E ? "exp(predicted)" : `${base}^predicted`;
  return `print(${offset === 0 && slope === 1 ? raised : `(${raised} - ${offset}) / ${slope}`})  # median`;
}

function predict(
  { rows, meanOf, joint, jointCount }: Predictions,
  report: Report,
  source: Reproduction,
): string[] {
  const vectors = source.predictors.map((name, j) => {
    const isText = source.columns.some((column) => column.name === name && column.texts.length > 0);
    const values = isText
      ? vector(rows.map(({ at, fit }) => quoted(fit === null ? null : (at[j] ?? null))))
      : numbers(
          rows.map(({ numbers: read, unseen }) => (unseen ? Number.NaN : (read[j] ?? Number.NaN))),
        );
    return `${backticked(name)} = ${values}`;
  });
  const own =
    report.weights?.frequencies === false
      ? numbers(rows.map(({ weight }) => weight ?? Number.NaN))
      : "1";
  const { level } = report;
  const df = "df.residual(fit)";
  const across = (count: string): string => `sqrt(${count} * qf(${level}, ${count}, ${df}))`;
  const byT = `rep(qt(1 - (1 - ${level}) / ${joint ? 2 * jointCount : 2}, ${df}), 2)`;
  return [
    "",
    `new <- list2DF(list(${vectors.join(", ")}), ${rows.length})`,
    "at <- predict(fit, new, se.fit = TRUE)",
    `new_error <- sqrt(at$se.fit^2 + sigma(fit)^2 / (${meanOf} * ${own}))`,
    `times <- ${joint === "workingHotelling" ? `c(${across("fit$rank")}, ${across(String(jointCount))})` : byT}`,
    "print(cbind(error = at$se.fit, at$fit + outer(times[1] * at$se.fit, c(fit = 0, lwr = -1, upr = 1))))",
    "predicted <- at$fit + outer(times[2] * new_error, c(fit = 0, lwr = -1, upr = 1))",
    "print(cbind(error = new_error, predicted))",
    ...(source.undoing ? [median(source.undoing)] : []),
  ];
}

function invert(
  { readings, weight, xIntercept, detectionLimit }: Calibration,
  { level }: Report,
): string[] {
  return [
    "",
    "b <- tail(c(0, unname(coef(fit))), 2)",
    "crossing <- function(height, own) {",
    "  x <- (height - b[1]) / b[2]",
    "  at <- tail(c(1, x), fit$rank)",
    "  error <- sqrt(sigma(fit)^2 * own + c(at %*% vcov(fit) %*% at)) / abs(b[2])",
    `  c(x = x, error = error, x + c(lower = -1, upper = 1) * qt((1 + ${level}) / 2, df.residual(fit)) * error)`,
    "}",
    `print(crossing(mean(${numbers(readings)}), 1 / (${readings.length} * ${weight ?? "NA"})))`,
    ...(xIntercept.estimate === null ? [] : ["print(crossing(0, 0))  # x-intercept"]),
    ...(detectionLimit === null ? [] : ["print(c(LOD = 3.3, LOQ = 10) * sigma(fit) / abs(b[2]))"]),
  ];
}

/**
 * Returns the R code for the analyses in `findings`. `covariance` is the R argument (`vcov. = …`)
 * that selects the robust covariance matrix, and is used only if the fit has robust errors.
 */
export function rFindings(
  report: Report,
  findings: Findings,
  source: Reproduction,
  covariance: string,
): string[] {
  const { hypothesis, predictions, inverse } = findings;
  return [
    ...(hypothesis && hypothesis.p !== null ? test(hypothesis, report, covariance) : []),
    ...(predictions ? predict(predictions, report, source) : []),
    ...(inverse ? invert(inverse, report) : []),
  ];
}
