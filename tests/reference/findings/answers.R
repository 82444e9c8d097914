# R's answers to the cases in one JSON file, written to another. Needs car, sandwich and lmtest.
# What R declines to compute is left out, and what it leaves undefined is null.
suppressMessages({ library(car); library(sandwich); library(lmtest); library(jsonlite) })
options(warn = -1)
attempt <- function(value) tryCatch(suppressMessages(value), error = function(e) NULL)
records <- function(...) unname(apply(data.frame(..., check.names = FALSE), 1, as.list, simplify = FALSE))

source(file.path(dirname(sub("--file=", "", grep("--file=", commandArgs(), value = TRUE))), "textbook.R"))

# Both lists' entries, at every depth.
merged <- function(a, b) {
  if (!is.list(a) || !is.list(b)) return(if (is.null(b)) a else b)
  for (key in if (is.null(names(b))) seq_along(b) else names(b)) a[[key]] <- merged(a[[key]], b[[key]])
  a
}

read_table <- function(text) {
  data <- read.csv(text = text)
  for (name in c("g", "h")) {
    found <- unique(na.omit(data[[name]]))
    data[[name]] <- factor(data[[name]], found[order(tolower(found))])
  }
  data
}

term_rows <- function(table, fit) {
  if (is.null(table)) return(NULL)
  lapply(attr(terms(fit), "term.labels"), function(term) {
    if (!term %in% rownames(table) || table[term, "Df"] == 0) return(list(term = term))
    row <- table[term, ]
    list(term = term, df = row$Df, ss = row$`Sum Sq`, f = row$`F value`, p = row$`Pr(>F)`)
  })
}

coefficient_rows <- function(fit, covariance, level) {
  tests <- coeftest(fit, vcov. = covariance)
  limits <- coefci(fit, vcov. = covariance, level = level)
  lapply(names(coef(fit)), function(term) {
    if (is.na(coef(fit)[term])) return(list(term = term, estimate = NA))
    if (anyNA(covariance)) return(list(term = term, estimate = coef(fit)[[term]]))
    list(term = term, estimate = tests[term, 1], stdError = tests[term, 2], t = tests[term, 3],
         p = tests[term, 4], lower = limits[term, 1], upper = limits[term, 2])
  })
}

# lmtest differs from docs/statistics.md for weights and for no intercept, so those are worked out.
spread_test <- function(fit, plain) {
  if (plain) return(with(bptest(fit), list(statistic = statistic, df = parameter, p = p.value)))
  second <- lm(weighted.residuals(fit)^2 ~ model.matrix(fit))
  statistic <- nobs(fit) * summary(second)$r.squared
  list(statistic = statistic, df = second$rank - 1, p = pchisq(statistic, second$rank - 1, lower.tail = FALSE))
}

answer <- function(case) {
  asked <- case$options
  data <- read_table(case$data)
  if (!is.null(asked$frequencies)) data <- data[rep(seq_len(nrow(data)), pmax(0, data$w, na.rm = TRUE)), ]
  if (!is.null(asked$subset)) data <- droplevels(data[which(eval(str2lang(asked$subset), data)), ])
  whole <- data
  formula <- as.formula(asked$formula)
  # R's poly() stops at a missing value, where we leave the row out.
  if (grepl("poly", asked$formula)) data <- data[complete.cases(data[intersect(all.vars(formula), c("x", "z"))]), ]
  weighted <- !is.null(asked$weights)
  fit_on <- function(formula, data) do.call(lm, c(list(formula, data), if (weighted) list(weights = data$w)))
  fit <- fit_on(formula, data)
  used <- data[rownames(model.frame(fit)), ]
  s <- summary(fit)
  e <- weighted.residuals(fit)
  h <- hatvalues(fit)
  pinned <- max(h) > 1 - 1e-9
  aliased <- anyNA(coef(fit))
  intercept <- attr(terms(fit), "intercept") == 1
  covariance <- if (is.null(asked$robust)) vcov(fit, complete = FALSE) else vcovHC(fit, asked$robust)
  if (pinned && isTRUE(asked$robust %in% c("HC2", "HC3"))) covariance[] <- NA
  unless_pinned <- function(values) I(ifelse(h > 1 - 1e-9, NA, values))
  nested <- function(smaller, larger) as.list(anova(smaller, larger)[2, ])

  used$cell <- interaction(used[all.vars(formula)[-1]], drop = TRUE)
  lack <- attempt(nested(fit, fit_on(update(formula, . ~ cell), used)))
  partial <- if (!is.null(asked$compare)) nested(fit_on(as.formula(asked$compare), used), fit)
  new <- read_table(asked$predict)
  mean <- predict(fit, new, interval = "confidence", level = asked$level)
  single <- predict(fit, new, interval = "prediction", level = asked$level, weights = 1)
  last <- tail(rownames(covariance), 2)
  restrictions <- diag(nrow(covariance))[match(last, rownames(covariance)), , drop = FALSE]
  wald <- attempt(linearHypothesis(fit, restrictions, rep(1, length(last)), vcov. = covariance, singular.ok = TRUE))
  if (!is.null(wald) && !is.na(wald$F[2]) && !(pinned && !is.null(asked$robust))) {
    case$options$hypothesis <- paste0("`", last, "` = 1", collapse = ", ")
  }
  old <- options(contrasts = c("contr.sum", "contr.poly"))
  third <- attempt(Anova(fit_on(formula, data), type = 3))
  options(old)
  inflation <- if (intercept) attempt(as.matrix(vif(fit)))

  case$expected <- list(
    coefficients = coefficient_rows(fit, covariance, asked$level),
    summary = list(
      n = nobs(fit), dfResidual = fit$df.residual, ssResidual = deviance(fit), sigma = s$sigma,
      rSquared = s$r.squared, adjRSquared = s$adj.r.squared, f = s$fstatistic[[1]],
      logLik = c(logLik(fit)), aic = AIC(fit), bic = BIC(fit), press = if (pinned) NA else sum((e / (1 - h))^2)),
    rows = if (is.null(asked$frequencies)) list(
      leverage = I(h), standardized = unless_pinned(rstandard(fit)), studentized = unless_pinned(rstudent(fit)),
      cooksDistance = unless_pinned(cooks.distance(fit)), dffits = unless_pinned(dffits(fit))),
    anova = list(typeI = term_rows(anova(fit), fit), typeII = term_rows(attempt(Anova(fit)), fit), typeIII = term_rows(third, fit)),
    tests = list(
      lackOfFit = if (isTRUE(lack$Df > 0 && lack$Res.Df > 0 && lack$RSS > 1e-18)) list(f = lack$F, df1 = lack$Df, df2 = lack$Res.Df, p = lack$`Pr(>F)`),
      breuschPagan = spread_test(fit, intercept && !weighted && !aliased),
      durbinWatson = list(statistic = if (weighted || aliased) sum(diff(e)^2) / sum(e^2) else dwtest(fit)$statistic),
      shapiroWilk = with(shapiro.test(e), list(statistic = statistic, p = p.value))),
    vif = if (!is.null(inflation)) records(gvif = inflation[, 1]),
    predictions = records(fit = mean[, 1], meanLower = mean[, 2], meanUpper = mean[, 3], newLower = single[, 2], newUpper = single[, 3]),
    comparison = if (!is.null(partial)) list(n = nobs(fit), df = partial$Df, ss = partial$`Sum of Sq`, f = partial$F, p = partial$`Pr(>F)`),
    hypothesis = if (!is.null(case$options$hypothesis)) list(f = wald$F[2], p = wald$`Pr(>F)`[2]))
  case$expected <- merged(case$expected, textbook(fit, fit_on, whole, used, new, asked))
  case
}

without_nulls <- function(x) if (is.list(x)) lapply(Filter(Negate(is.null), x), without_nulls) else x
files <- commandArgs(trailingOnly = TRUE)
write_json(without_nulls(lapply(read_json(files[1]), answer)), files[2], auto_unbox = TRUE, digits = I(12), na = "null")
