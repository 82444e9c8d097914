import type { DataColumn, Outline, Report, Reproduction } from "../../../wasm/workspace.js";
import { termName } from "../equation.js";

// R's parser drops long lines at the console, so vectors are wrapped.
const valuesPerLine = 10;

function vector(items: string[]): string {
  const texts = items.map((text, i) =>
    i > 0 && i % valuesPerLine === 0 ? `\n    ${text}` : ` ${text}`,
  );
  return `c(${texts.join(",").trimStart()})`;
}

const numbers = (values: number[]): string =>
  vector(values.map((value) => (Number.isNaN(value) ? "NA" : String(value))));

function backticked(name: string): string {
  return `\`${name.replace(/[`\\]/g, "\\$&")}\``;
}

// R is stricter than we are about what a bare name may hold, so any that is not ASCII is quoted.
function portable(term: string): string {
  return term.replace(/`(?:\\.|[^`\\])*`|[\w.\P{ASCII}]+/gsu, (token) =>
    token.startsWith("`") || /^\p{ASCII}*$/u.test(token) ? token : backticked(token),
  );
}

// R reads JSON's escapes in a string.
const quoted = (text: string | null): string => (text === null ? "NA" : JSON.stringify(text));

const inner = (variable: string): string =>
  termName(variable.replace(/^(?:as\.)?factor\((.*)\)$/su, "$1"));

// Levels are spelled out, because R would order them by its locale.
function column({ name, values, texts }: DataColumn, { categories }: Report): string {
  if (texts.length === 0) return `  ${backticked(name)} = ${numbers(values)}`;
  const levels = categories.find(({ variable }) => inner(variable) === name)?.levels;
  const order = levels ? `, levels = ${vector(levels.map(quoted))}` : "";
  return `  ${backticked(name)} = factor(${vector(texts.map(quoted))}${order})`;
}

/** For categories of numbers whose baseline is not their least. */
function contrasts({ categories }: Report, { columns }: Reproduction): string {
  const moved = categories.flatMap(({ variable, levels }) => {
    const isText = columns.some(({ name, texts }) => name === inner(variable) && texts.length > 0);
    const sorted = levels.toSorted((a, b) => Number(a) - Number(b) || (a < b ? -1 : 1));
    const base = sorted.indexOf(levels[0] ?? "") + 1;
    if (isText || base === 1 || variable.startsWith("relevel(")) return [];
    return `${quoted(variable)} = contr.treatment(${vector(sorted.map(quoted))}, base = ${base})`;
  });
  return moved.length > 0 ? `, contrasts = list(${moved.join(", ")})` : "";
}

/** The data as it was read, and the calls that give the same figures in R. */
export function rScript(report: Report, outline: Outline, source: Reproduction): string {
  const terms = [...(outline.intercept ? [] : ["0"]), ...outline.terms.map(portable)];
  const formula = `${portable(outline.response)} ~ ${terms.join(terms.length > 4 ? " +\n  " : " + ") || "1"}`;
  const { by = "", frequencies } = report.weights ?? {};
  const weights = source.columns.some(({ name }) => name === by) ? backticked(by) : portable(by);
  const settings = [
    frequencies === false ? `, weights = ${weights}` : "",
    contrasts(report, source),
    source.beyondRTolerance ? ", tol = 1e-14" : "",
  ].join("");
  const robust = `vcov. = sandwich::vcovHC(fit, "${report.robust?.toUpperCase()}")`;
  return [
    `data <- list2DF(list(\n${source.columns.map((each) => column(each, report)).join(",\n")}\n))`,
    source.excluded.length > 0 && `data <- data[-${numbers(source.excluded)}, , drop = FALSE]`,
    frequencies &&
      `data <- data[rep(seq_len(nrow(data)), pmax(0, with(data, ${weights}), na.rm = TRUE)), , drop = FALSE]`,
    "",
    `fit <- lm(${formula}, data = data${settings})`,
    "print(summary(fit))",
    report.robust && `print(lmtest::coeftest(fit, ${robust}))`,
    report.robust
      ? `print(lmtest::coefci(fit, level = ${report.level}, ${robust}))`
      : `print(confint(fit, level = ${report.level}))`,
    "print(anova(fit))",
    "print(c(logLik = logLik(fit), AIC = AIC(fit), BIC = BIC(fit)))",
    "influence <- cbind(",
    "  leverage = hatvalues(fit), standardized = rstandard(fit), studentized = rstudent(fit),",
    "  cooksDistance = cooks.distance(fit), dffits = dffits(fit)",
    ")",
    "",
    "y <- model.response(model.frame(fit))",
    `w <- ${frequencies === false ? "weights(fit)" : "rep(1, length(y))"}`,
    `centre <- ${report.intercept ? "weighted.mean(y, w)" : "0"}`,
    "print(c(",
    "  total = sum(w * (y - centre)^2),",
    "  model = sum(w * (fitted(fit) - centre)^2),",
    "  residual = sum(w * residuals(fit)^2)",
    "))\n",
  ]
    .filter((line) => typeof line === "string")
    .join("\n");
}
