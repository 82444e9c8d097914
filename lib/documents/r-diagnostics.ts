// Generates the part of the exported R script that reproduces the diagnostics. Where an R package
// defines a statistic differently, the script computes it from the definition in
// docs/statistics.md.
import type { Report, Reproduction } from "../../wasm/workspace.js";
import { numbers, quoted, vector } from "./r-syntax.js";

const ofResiduals = ({ serialOrder }: Reproduction): string => `
e <- sqrt(w) * residuals(fit)
print(cbind(
  leverage = hatvalues(fit), standardized = rstandard(fit), studentized = rstudent(fit),
  cooksDistance = cooks.distance(fit), dffits = dffits(fit)
))
print(dfbetas(fit))
print(c(meanApproximationError = 100 * mean(abs(residuals(fit) / y))))
serial <- ${serialOrder.length > 0 ? `order(match(floor(as.numeric(names(fitted(fit)))), ${numbers(serialOrder)}))` : "seq_along(e)"}
print(c(PRESS = sum((e / (1 - hatvalues(fit)))^2), durbinWatson = sum(diff(e[serial])^2) / sum(e^2)))
if (length(e) >= 3 && length(e) <= 5000) print(shapiro.test(e))`;

const ofPredictors = `
X <- model.matrix(fit)
term <- attr(X, "assign")
kept <- term > 0 & !is.na(coef(fit))
X <- X[, kept, drop = FALSE]
term <- term[kept]
spread <- function(Z, scale = NULL) {
  second <- lm(e^2 ~ Z)
  explained <- sum((fitted(second) - mean(e^2))^2)
  statistic <- explained / if (is.null(scale)) mean((e^2 - mean(e^2))^2) else scale
  c(statistic = statistic, df = second$rank - 1, p = pchisq(statistic, second$rank - 1, lower.tail = FALSE))
}
print(rbind(
  breuschPagan = spread(X), breuschPaganOriginal = spread(X, 2 * mean(e^2)^2),
  white = if (ncol(X) <= 16) spread(cbind(X, do.call(cbind, lapply(seq_len(ncol(X)), function(j) X * X[, j])))),
  whiteSpecial = spread(cbind(fitted(fit), (fitted(fit) - mean(y))^2))
))
t <- coef(summary(fit))[colnames(X), 3]
print(cbind(partialR = t / sqrt(t^2 + df.residual(fit))))
S <- sum(w) * cov.wt(X, w, center = centred, method = "ML")$cov
C <- summary(fit)$cov.unscaled
print(sapply(split(colnames(X), labels(terms(fit))[term]), function(own) {
  c(GVIF = det(S[own, own, drop = FALSE]) * det(C[own, own, drop = FALSE]))
}))`;

const standardized = `print(coef(fit)[kept] * sqrt(diag(cov.wt(X, w)$cov) / c(cov.wt(cbind(y), w)$cov)))  # standardized
print(c(r = cov.wt(cbind(y, if (ncol(X) == 1) X else fitted(fit)), w, cor = TRUE)$cor[1, 2]))`;

const inOrder = ({ orderBy, ends }: Reproduction): string => `
key <- ${orderBy === null ? "if (ncol(X) == 1) c(X) else signif(fitted(fit), 12)" : `as.numeric(data[names(fitted(fit)), ${quoted(orderBy)}])`}
ends <- sapply(list(head, tail), function(end) {
  rows <- end(order(key), ${ends ?? "floor(3 * length(e) / 8)"})
  part <- lm.wfit(model.matrix(fit)[rows, , drop = FALSE], y[rows], w[rows])
  sum(w[rows] * part$residuals^2) / part$df.residual
})
print(c(goldfeldQuandt = ends[2] / ends[1], spearman = cor(round(abs(e) / max(abs(e)), 10), key, method = "spearman")))
high <- key > median(key)
try(print(t.test(abs(e - ave(e, high, FUN = median)) ~ high, var.equal = TRUE)))  # Brown-Forsythe
if (all(w == 1)) try(print(lmtest::dwtest(fit, order.by = order(serial), exact = length(e) <= 500)))`;

function lackOfFit({ predictors }: Reproduction): string {
  const columns = vector(predictors.map(quoted));
  return `
group <- do.call(paste, unname(lapply(data[names(fitted(fit)), ${columns}, drop = FALSE], function(x) match(x, x))))
pure <- c(ss = sum(w * (y - ave(w * y, group) / ave(w, group))^2), df = length(y) - length(unique(group)))
lack <- c(deviance(fit), df.residual(fit)) - pure
f <- (lack[[1]] / lack[[2]]) / (pure[[1]] / pure[[2]])
if (min(lack[2], pure[2]) > 0) print(c(lackOfFit = lack, pure = pure, F = f, p = pf(f, lack[[2]], pure[[2]], lower.tail = FALSE)))`;
}

const ofTerms = `
zero_sum <- if (length(fit$contrasts)) lapply(fit$contrasts, function(each) "contr.sum")
print(drop1(update(fit, contrasts = zero_sum), labels(terms(fit)), test = "F"))  # Type III
uses <- attr(terms(fit), "factors") > 0
without <- function(out) {
  smaller <- lm.wfit(model.matrix(fit)[, !fit$assign %in% out, drop = FALSE], y, w, tol = fit$qr$tol)
  c(ss = sum(w * smaller$residuals^2), df = smaller$df.residual)
}
print(sapply(setNames(seq_len(ncol(uses)), colnames(uses)), function(own) {  # Type II
  containing <- which(colSums(uses[, own] & !uses) == 0)
  gain <- without(containing) - without(setdiff(containing, own))
  f <- gain[[1]] / gain[[2]] / sigma(fit)^2
  c(gain, F = f, p = pf(f, gain[[2]], df.residual(fit), lower.tail = FALSE))
}))`;

/**
 * Returns the R code for the diagnostics. It is empty for a perfect fit, because the diagnostics
 * are undefined when every residual is 0.
 */
export function rDiagnostics(report: Report, source: Reproduction): string[] {
  const { ssResidual, dfModel } = report.summary;
  if (!ssResidual) return [];
  if (dfModel === 0) return [ofResiduals(source)];
  return [
    ofResiduals(source),
    `centred <- ${report.meanings.spansConstant ? "TRUE" : "FALSE"}`,
    ofPredictors,
    ...(report.intercept ? [standardized] : []),
    ...(report.summary.n >= 3 ? [inOrder(source)] : []),
    lackOfFit(source),
    ofTerms,
  ];
}
