# The figures that textbooks ask for beyond summary(), from their definitions. answers.R calls these.

# With precision weights, the tests take the weighted residuals.
regress_squares <- function(e, Z, original = FALSE) {
  second <- lm(e^2 ~ Z)
  if (second$df.residual == 0) return(NA)
  statistic <- if (original) sum((fitted(second) - mean(e^2))^2) / 2 / mean(e^2)^2 else length(e) * summary(second)$r.squared
  df <- second$rank - 1
  list(statistic = statistic, df = df, p = pchisq(statistic, df, lower.tail = FALSE))
}

# Rounding restores the ties that R's noise breaks, and pi keeps a short decimal off its boundaries.
ordered_tests <- function(fit, e, w, level) {
  X <- model.matrix(fit)
  y <- model.response(model.frame(fit))
  key <- if (fit$rank - attr(terms(fit), "intercept") == 1) X[, ncol(X)] else round(fitted(fit) + pi, 9)
  half <- function(rows) {
    part <- lm.wfit(X[rows, , drop = FALSE], y[rows], w[rows])
    c(sum(w[rows] * part$residuals^2), part$df.residual)
  }
  ends <- floor(3 * length(e) / 8)
  low <- half(head(order(key), ends))
  high <- half(tail(order(key), ends))
  f <- high[1] / high[2] / (low[1] / low[2])
  above <- key > median(key)
  ranks <- cor.test(round(abs(e) + pi, 9), key, method = "spearman", exact = FALSE)
  list(
    goldfeldQuandt = if (min(low[2], high[2]) > 0 && min(low[1], high[1]) > 1e-18) {
      list(f = f, df1 = high[2], df2 = low[2], p = pf(f, high[2], low[2], lower.tail = FALSE), critical = qf(level, high[2], low[2]))
    },
    brownForsythe = attempt(with(t.test(abs(e - ave(e, above, FUN = median)) ~ above, var.equal = TRUE), list(t = statistic, df = parameter, p = p.value))),
    spearman = list(r = ranks$estimate, p = ranks$p.value))
}

# Imhof's integral as he gave it, on eigenvalues that R finds.
chance_below_zero <- function(weights) {
  along <- Vectorize(function(u) sin(sum(atan(weights * u)) / 2) / u / prod((1 + (weights * u)^2)^0.25))
  0.5 - integrate(along, 0, Inf, rel.tol = 1e-12, subdivisions = 1000)$value / pi
}

order_test <- function(fit, e, has_bounds, level) {
  n <- length(e)
  rest <- qr.Q(fit$qr, complete = TRUE)[, -seq_len(fit$rank)]
  d <- sum(diff(e)^2) / sum(e^2)
  p <- chance_below_zero(eigen(crossprod(diff(rest)), symmetric = TRUE)$values - d)
  nu <- 2 * (1 - cos(pi * seq_len(n - 1) / n))
  bound <- function(values) uniroot(function(x) chance_below_zero(values - x) - (1 - level), range(values) + c(1e-3, -1e-3), tol = 1e-12)$root
  c(list(p = if (p > 1e-5) p), if (has_bounds) list(lower = bound(head(nu, fit$df.residual)), upper = bound(tail(nu, fit$df.residual))))
}

best_power <- function(fit, w, level) {
  y <- model.response(model.frame(fit))
  g <- exp(mean(log(y)))
  ss <- function(lambda) sum(w * lm.wfit(model.matrix(fit), g * expm1(lambda * log(y / g)) / lambda, w)$residuals^2)
  best <- optimize(ss, c(-2, 2), tol = 1e-10)
  most <- best$objective * exp(qchisq(level, 1) / length(y))
  end <- function(edge) if (ss(edge) > most) uniroot(function(l) ss(l) - most, sort(c(edge, best$minimum)), tol = 1e-12)$root else NA
  if (abs(best$minimum) < 1.999) list(lambda = best$minimum, lower = end(-2), upper = end(2))
}

# Every subset that keeps its margins, or R's own step().
choose_terms <- function(fit, fit_on, used, asked) {
  labels <- attr(terms(fit), "term.labels")
  uses <- attr(terms(fit), "factors") > 0
  base <- if (attr(terms(fit), "intercept") == 1) "1" else "0"
  part <- function(chosen) fit_on(reformulate(c(base, labels[chosen]), formula(fit)[[2]]), used)
  if (asked$select != "subsets") {
    from <- if (asked$select == "backward") part(TRUE) else part(FALSE)
    last <- step(from, list(upper = formula(terms(fit)), lower = reformulate(base)), trace = 0,
                 direction = if (asked$select == "stepwise") "both" else asked$select, k = if (asked$by == "bic") log(nobs(fit)) else 2)
    parts <- function(each) sapply(strsplit(each, ":"), function(names) paste(sort(names), collapse = ":"))
    return(list(chosen = I(labels[parts(labels) %in% parts(attr(terms(last), "term.labels"))])))
  }
  is_whole <- function(chosen) all(sapply(chosen, function(term) all(which(colSums(uses & !uses[, term]) == 0) %in% chosen)))
  bests <- lapply(seq_along(labels), function(size) {
    sets <- Filter(is_whole, combn(length(labels), size, simplify = FALSE))
    part(sets[[which.min(sapply(sets, function(each) deviance(part(each))))]])
  })
  score <- if (identical(asked$by, "bic")) BIC else AIC
  if (score(part(FALSE)) <= min(sapply(bests, score))) bests <- c(list(part(FALSE)), bests)
  list(models = lapply(bests, function(best) {
    list(ssResidual = deviance(best), adjRSquared = summary(best)$adj.r.squared, aic = AIC(best), bic = BIC(best),
         cp = deviance(best) / sigma(fit)^2 - nobs(fit) + 2 * best$rank)
  }))
}

curves_of <- function(x, y, w) {
  lapply(list(y ~ x, y ~ log(x), y ~ I(1 / x), log(y) ~ x, log(y) ~ log(x), y ~ x + I(x^2)), function(formula) {
    if (min(x) <= 0 && "log" %in% all.names(formula[[3]])) return(list(a = NA))
    if (any(x == 0) && "/" %in% all.names(formula)) return(list(a = NA))
    fit <- lm(formula, data.frame(x, y, w), weights = w)
    undo <- if (is.call(formula[[2]])) exp else identity
    miss <- y - undo(fitted(fit))
    list(a = undo(coef(fit)[[1]]), b = coef(fit)[[2]], ssResidual = sum(w * miss^2),
         rSquared = 1 - sum(w * miss^2) / sum(w * (y - weighted.mean(y, w))^2), meanApproximationError = 100 * mean(abs(miss / y)))
  })
}

x_from_y <- function(fit, readings, level) {
  b <- coef(fit)
  x <- model.matrix(fit)[, 2]
  y <- model.response(model.frame(fit))
  error <- function(height, own) sigma(fit) / abs(b[[2]]) * sqrt(own + 1 / length(x) + (height - mean(y))^2 / (b[[2]]^2 * sum((x - mean(x))^2)))
  estimate <- (mean(readings) - b[[1]]) / b[[2]]
  own <- error(mean(readings), 1 / length(readings))
  list(estimate = estimate, stdError = own, upper = estimate + qt((1 + level) / 2, fit$df.residual) * own)
}

described <- function(data) {
  list(
    columns = unname(lapply(data, function(x) {
      c(list(n = sum(!is.na(x)), missing = sum(is.na(x)), mean = mean(x, na.rm = TRUE), sd = sd(x, na.rm = TRUE)),
        setNames(as.list(quantile(x, na.rm = TRUE)), c("min", "firstQuartile", "median", "thirdQuartile", "max")))
    })),
    correlations = list(r = unname(lapply(as.data.frame(cor(data, use = "pairwise.complete.obs")), I))))
}

textbook <- function(fit, fit_on, data, used, new, asked) {
  level <- asked$level
  weighted <- !is.null(asked$weights)
  counted <- !is.null(asked$frequencies)
  e <- weighted.residuals(fit)
  w <- if (weighted) weights(fit) else rep(1, length(e))
  X <- model.matrix(fit)
  y <- model.response(model.frame(fit))
  df <- fit$df.residual
  has_constant <- sum(lm.fit(X, rep(1, length(y)))$residuals^2) < 1e-18
  t <- coef(summary(fit))[, 3][match(names(coef(fit)), rownames(coef(summary(fit))))]
  is_slope <- names(coef(fit)) != "(Intercept)"
  is_plain <- colnames(X) %in% c("x", "z", "k") & sapply(colnames(X), function(name) sum(grepl(paste0("(^|[^a-z])", name, "([^a-z]|$)"), colnames(X))) == 1)
  elasticity <- coef(fit) * apply(X, 2, weighted.mean, w) / if (is.call(formula(fit)[[2]])) 1 else weighted.mean(y, w)
  at <- predict(fit, new, se.fit = TRUE)
  free <- hatvalues(fit) < 1 - 1e-9
  list(
    coefficients = lapply(seq_along(t), function(j) list(
      partialR = if (is_slope[j]) t[[j]] / sqrt(t[[j]]^2 + df) else NA, elasticity = if (is_plain[j]) elasticity[[j]])),
    summary = list(meanApproximationError = 100 * mean(abs(residuals(fit) / y)), criticalT = qt((1 + level) / 2, df),
                   criticalF = qf(level, summary(fit)$fstatistic[[2]], df)),
    rows = if (!counted && !anyNA(coef(fit)) && all(free)) list(dfbetas = unname(lapply(as.data.frame(dfbetas(fit)), I))),
    tests = c(list(
      breuschPaganOriginal = regress_squares(e, X, original = TRUE),
      white = regress_squares(e, do.call(cbind, c(list(X), lapply(seq_len(ncol(X)), function(j) X * X[, j])))),
      whiteSpecial = regress_squares(e, poly(fitted(fit) - mean(y), 2, raw = TRUE)),
      durbinWatson = if (!counted) order_test(fit, e, has_constant && !weighted, level)),
      ordered_tests(fit, e, w, level)),
    predictions = records(meanStdError = at$se.fit, newStdError = sqrt(at$se.fit^2 + sigma(fit)^2)),
    boxCox = if (has_constant) best_power(fit, w, level),
    selection = if (!is.null(asked$select)) choose_terms(fit, fit_on, used, asked),
    curves = if (!is.null(asked$curves)) curves_of(used[[all.vars(formula(fit))[2]]], used$y, w),
    inverse = if (!is.null(asked$inverse) && !weighted) x_from_y(fit, eval(formula(fit)[[2]], list(y = unlist(asked$inverse))), level),
    description = described(data[c("y", "x", "z", "k", if (!counted) "w")]))
}
