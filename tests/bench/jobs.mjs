// Each feature, with R doing the same. A job is timed at its table's size and at a tenth of it.
// In R, `d` is the table and `file` its path. `fit` prints what our default report does.

const million = 1_000_000;
const ten = { rows: million, predictors: 10 };
const factor = (levels, rows) => ({ rows, predictors: 1, levels });

const diagnostics = `m <- fit(); print(anova(m)); print(drop1(m, test = "F")); i <- influence(m)
  worst <- function(x) print(head(order(-abs(x))))
  worst(hatvalues(m, i)); worst(rstudent(m, i)); worst(cooks.distance(m, i)); worst(dffits(m, i))
  worst(apply(abs(dfbetas(m, i)), 1, max)); print(lmtest::bptest(m))
  print(lmtest::gqtest(m, order.by = fitted(m))); print(sum(diff(resid(m))^2) / deviance(m))
  print(cor(fitted(m), abs(resid(m)), method = "spearman"))
  X <- model.matrix(m)[, -1]
  if (ncol(X) <= 16) print(summary(lm(resid(m)^2 ~ .^2 + I(X^2), data.frame(X)))$r.squared)`;
const predictions = `m <- fit(); new <- read.csv(file, colClasses = sapply(d, class))
  mean <- predict(m, new, interval = "confidence", se.fit = TRUE)
  p <- data.frame(mean$fit, predict(m, new, interval = "prediction")[, -1], se = mean$se.fit)`;
const breakdown = `m <- fit(); f <- fitted(m); e <- resid(m)
  p <- cbind(d, f, e, (d$y - mean(d$y))^2, (f - mean(d$y))^2, e^2)`;
const printed = "options(max.print = 1e9, width = 500); print(p, digits = 5)";
const written = "write.csv(p)";

/** `predict: true` stands for the table itself. `peers` are in contender.mjs. */
export const jobs = {
  fit: { table: ten, peers: ["udsv + ml-regression", "webR"] },
  line: { table: { rows: million, predictors: 1 }, peers: ["udsv + simple-statistics"] },
  quoted: { table: { ...ten, spelling: "quoted" } },
  "decimal commas": {
    table: { ...ten, digits: 7, spelling: "semicolons, decimal commas" },
    read: "read.csv2",
  },
  "15 digits": { table: { ...ten, digits: 15, least: -400 } },
  "15 digits, ill-conditioned": { table: { ...ten, digits: 15, spread: 1e-6 } },
  workbook: { table: { ...ten, rows: 100_000, spelling: "xlsx" }, read: "readxl::read_excel" },
  transforms: {
    table: { rows: million, predictors: 3 },
    options: { formula: "log(y) ~ log(x0) + sqrt(x1) + poly(x2, 2, raw = TRUE)" },
  },
  weights: {
    table: ten,
    options: { weights: "x0" },
    r: "m <- lm(formula, d, weights = x0); print(summary(m)); print(confint(m))",
  },
  "200 predictors": { table: { rows: 10_000, predictors: 200 } },
  "600 predictors": { table: { rows: 10_000, predictors: 600 } },
  "50 levels": { table: factor(50, million) },
  "500 levels": { table: factor(500, 50_000) },
  "990 levels": { table: factor(990, 40_000) },
  "slopes by level": { table: factor(200, 50_000), options: { formula: "y ~ x0 * g" } },
  diagnostics: { table: ten, options: { diagnostics: true }, r: diagnostics },
  "diagnostics, 500 levels": {
    table: factor(500, 20_000),
    options: { diagnostics: true },
    r: diagnostics,
  },
  "diagnostics, 200 predictors": {
    table: { rows: 10_000, predictors: 200 },
    options: { diagnostics: true },
    r: diagnostics,
  },
  HC3: {
    table: ten,
    options: { robust: "HC3" },
    r: 'm <- fit(); print(sqrt(diag(sandwich::vcovHC(m, "HC3"))))',
  },
  "HC3, 100 levels": {
    table: factor(100, 50_000),
    options: { robust: "HC3" },
    r: 'm <- fit(); print(sqrt(diag(sandwich::vcovHC(m, "HC3"))))',
  },
  rows: { table: ten, options: { rows: true }, r: `${breakdown}; ${printed}` },
  "rows as JSON": {
    table: ten,
    options: { rows: true, json: true },
    r: `${breakdown}; ${written}`,
  },
  predict: {
    table: { rows: million, predictors: 3 },
    options: { predict: true },
    r: `${predictions}; p <- cbind(new, p); ${printed}`,
  },
  "predict as JSON, 100 levels": {
    table: factor(100, 50_000),
    options: { predict: true, json: true },
    r: `${predictions}; ${written}`,
  },
  describe: {
    table: ten,
    options: { describe: true },
    r: "m <- fit(); print(summary(d)); print(sapply(d, sd)); print(cor(d))",
  },
  curves: {
    table: { rows: million, predictors: 1 },
    options: { curves: true },
    r: `m <- fit(); for (f in c(y ~ log(x0), y ~ I(1/x0), log(y) ~ x0, log(y) ~ log(x0), y ~ x0 + I(x0^2))) {
      k <- lm(f, d); e <- d$y - if (is.call(f[[2]])) exp(fitted(k)) else fitted(k)
      print(c(coef(k), sum(e^2), mean(abs(e / d$y)))) }`,
  },
  "Box-Cox": {
    table: { rows: million, predictors: 3 },
    options: { boxCox: true },
    r: "m <- fit(); print(MASS::boxcox(formula, data = d, plotit = FALSE))",
  },
  hypothesis: {
    table: ten,
    options: { hypothesis: "x0 = x1, x2 = 0" },
    r: 'm <- fit(); print(car::linearHypothesis(m, c("x0 = x1", "x2 = 0")))',
  },
  compare: {
    table: ten,
    options: { compare: "y ~ x0 + x1" },
    r: "m <- fit(); print(anova(lm(y ~ x0 + x1, d), m))",
  },
  backward: {
    table: { rows: 20_000, predictors: 40 },
    options: { select: "backward" },
    r: "m <- fit(); print(step(m, trace = 0))",
  },
  bootstrap: {
    table: { rows: 1000, predictors: 3 },
    options: { simulate: "bootstrap", replicates: 100_000 },
    r: `m <- fit(); X <- model.matrix(m); y <- d$y; n <- nrow(d)
      b <- replicate(100000, { i <- sample.int(n, n, TRUE); .lm.fit(X[i, ], y[i])$coefficients })
      print(apply(b, 1, quantile, c(0.025, 0.975)))`,
  },
  // R has none of these.
  subsets: { table: { rows: 500, predictors: 22 }, options: { select: "subsets" }, r: null },
  inverse: { table: { rows: million, predictors: 1 }, options: { inverse: "500 510" }, r: null },
  steps: { table: ten, options: { steps: true }, r: null },
  exercises: {
    table: { rows: 200, predictors: 1 },
    options: { practice: 1, vary: "errors", count: 30, json: true },
    r: null,
  },
  "six rows": { table: { rows: 6, predictors: 1 }, sizes: [1] },
};

/** R is told the types of the columns, without which it reads several times more slowly. */
export function scriptFor({ table, options, read = "read.csv", r = "m <- fit()" }, file) {
  const classes = `c(rep("numeric", ${table.predictors}), ${table.levels ? '"factor", ' : ""}"numeric")`;
  const types = ["quoted", "xlsx"].includes(table.spelling) ? "" : `, colClasses = ${classes}`;
  return `file <- ${JSON.stringify(file)}; d <- ${read}(file${types}); formula <- ${options?.formula ?? "y ~ ."}
    fit <- function() { m <- lm(formula, d); print(summary(m)); print(confint(m)); m }
    ${r}`;
}
