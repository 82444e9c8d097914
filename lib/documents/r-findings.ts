// The calls that repeat in R what was asked of a fit.
import type { Hypothesis, Predictions, Report, Reproduction } from "../../wasm/workspace.js";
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

function predict({ rows }: Predictions, report: Report, source: Reproduction): string[] {
  const vectors = source.predictors.map((name, j) => {
    const isText = source.columns.some((column) => column.name === name && column.texts.length > 0);
    const values = isText
      ? vector(rows.map(({ at, fit }) => quoted(fit === null ? null : (at[j] ?? null))))
      : numbers(rows.map(({ numbers: read }) => read[j] ?? Number.NaN));
    return `${backticked(name)} = ${values}`;
  });
  const weights =
    report.weights?.frequencies === false
      ? `, weights = ${numbers(rows.map(({ weight }) => weight ?? 1))}`
      : "";
  return [
    "",
    `new <- list2DF(list(${vectors.join(", ")}), ${rows.length})`,
    `print(predict(fit, new, interval = "confidence", level = ${report.level}))`,
    `predicted <- predict(fit, new, interval = "prediction", level = ${report.level}${weights})`,
    "print(predicted)",
    ...(source.undoing ? [median(source.undoing)] : []),
  ];
}

/** `covariance` is the argument that asks for the robust covariance. */
export function rFindings(
  report: Report,
  findings: Findings,
  source: Reproduction,
  covariance: string,
): string[] {
  const { hypothesis, predictions } = findings;
  return [
    ...(hypothesis && hypothesis.p !== null ? test(hypothesis, report, covariance) : []),
    ...(predictions ? predict(predictions, report, source) : []),
  ];
}
