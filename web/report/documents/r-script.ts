import type { Outline, Report, Reproduction } from "../../../wasm/workspace.js";

// R's parser drops long lines at the console, so vectors are wrapped.
const valuesPerLine = 10;

function vector(values: number[]): string {
  const texts = values.map((value, i) => {
    const text = Number.isNaN(value) ? "NA" : String(value);
    return i > 0 && i % valuesPerLine === 0 ? `\n    ${text}` : ` ${text}`;
  });
  return `c(${texts.join(",").trimStart()})`;
}

function backticked(name: string): string {
  return `\`${name.replace(/[`\\]/g, "\\$&")}\``;
}

// R is stricter than we are about what a bare name may hold, so any that is not ASCII is quoted.
function portable(term: string): string {
  return term.replace(/`(?:\\.|[^`\\])*`|[\w.\P{ASCII}]+/gsu, (token) =>
    token.startsWith("`") || /^\p{ASCII}*$/u.test(token) ? token : backticked(token),
  );
}

/** The data as it was read, and the calls that give the same figures in R. */
export function rScript(report: Report, outline: Outline, source: Reproduction): string {
  const columns = source.columns.map(
    ({ name, values }) => `  ${backticked(name)} = ${vector(values)}`,
  );
  const terms = [...(outline.intercept ? [] : ["0"]), ...outline.terms.map(portable)];
  const formula = `${portable(outline.response)} ~ ${terms.join(" +\n  ") || "1"}`;
  const tolerance = source.beyondRTolerance ? ", tol = 1e-14" : "";
  return [
    `data <- list2DF(list(\n${columns.join(",\n")}\n))`,
    ...(source.excluded.length > 0
      ? [`data <- data[-${vector(source.excluded)}, , drop = FALSE]`]
      : []),
    "",
    `fit <- lm(${terms.length > 4 ? formula : formula.replaceAll(" +\n  ", " + ")}, data = data${tolerance})`,
    "print(summary(fit))",
    `print(confint(fit, level = ${report.level}))`,
    "print(anova(fit))",
    "",
    "y <- model.response(model.frame(fit))",
    `centre <- ${report.intercept ? "mean(y)" : "0"}`,
    "print(c(",
    "  total = sum((y - centre)^2),",
    "  model = sum((fitted(fit) - centre)^2),",
    "  residual = sum(residuals(fit)^2)",
    "))\n",
  ].join("\n");
}
