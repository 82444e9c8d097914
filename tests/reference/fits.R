# Writes fits.json: seeded tables with R's answers. From the project's root:
#   Rscript tests/reference/fits.R        (Debian's r-base-core and r-cran-jsonlite)
invisible(Sys.setlocale("LC_CTYPE", "C.UTF-8"))
options(useFancyQuotes = TRUE)
set.seed(20261231)

make_table <- function(n, unit = 1, noise = 1, gaps = 0) {
  a <- round(runif(n, 1, 20), 1)
  b <- round(rlnorm(n), 3)
  c <- round(rnorm(n, 0, 30), 2)
  y <- signif(unit * (40 + 1.5 * a - 2 * log(b) + noise * rnorm(n, 0, 3)), 7)
  a[sample(n, gaps)] <- NA
  b[sample(n, gaps)] <- NA
  data.frame(a, b, `c d` = c, y, check.names = FALSE)
}

answer <- function(formula, data, level = 0.95) {
  fit <- eval(bquote(lm(.(as.formula(formula)), data)))
  s <- summary(fit)
  fit$call$data <- s$call$data <- NULL
  estimates <- matrix(NA_real_, length(coef(fit)), 4)
  estimates[!s$aliased, ] <- coef(s)
  bounds <- confint(fit, level = level)
  centre <- if (attr(terms(fit), "intercept") == 1) mean(fitted(fit)) else 0
  f <- s$fstatistic
  list(
    formula = formula, level = level,
    input = paste(capture.output(write.csv(data, row.names = FALSE)), collapse = "\n"),
    printed = trimws(paste(trimws(capture.output(print(s)), "right"), collapse = "\n")),
    expected = list(
      coefficients = data.frame(
        term = names(coef(fit)), estimate = estimates[, 1], stdError = estimates[, 2],
        t = estimates[, 3], p = estimates[, 4], lower = bounds[, 1], upper = bounds[, 2],
        row.names = NULL
      ),
      summary = c(
        list(
          n = nobs(fit), dropped = length(fit$na.action), dfResidual = fit$df.residual,
          ssResidual = deviance(fit), sigma = s$sigma, rSquared = s$r.squared,
          adjRSquared = s$adj.r.squared
        ),
        if (!is.null(f)) list(
          ssModel = sum((fitted(fit) - centre)^2), f = f[[1]],
          p = pf(f[[1]], f[[2]], f[[3]], lower.tail = FALSE)
        )
      ),
      residuals = setNames(
        as.list(quantile(residuals(fit))),
        c("min", "firstQuartile", "median", "thirdQuartile", "max")
      ),
      rows = list(row = as.integer(names(fitted(fit))), fitted = unname(fitted(fit)))
    )
  )
}

cases <- list(
  answer("y ~ a", make_table(7)),
  answer("y ~ `c d`", make_table(12), 0.8),
  answer("y ~ .", make_table(25), 0.99),
  answer("y ~ . - b - 1", make_table(15)),
  answer("y ~ 0 + a", make_table(5)),
  answer("y ~ 1", make_table(9)),
  answer("y ~ a + log(b)", make_table(30, gaps = 3)),
  answer("y ~ a", make_table(10, gaps = 1)),
  answer("log10(y) ~ sqrt(a) + exp(-b)", make_table(20)),
  answer("I(y/a) ~ I(1/a) + I(b^1.5)", make_table(14)),
  answer("y/a ~ log(b, 2) + abs(`c d`)", make_table(11)),
  answer("y ~ a + I(a^2) + I((a - 10)^3)", make_table(22), 0.5),
  answer("y ~ a * b", make_table(18)),
  answer("y ~ a + I(2 * a + 1) + b", make_table(13)),
  answer("y ~ a + log(b)", make_table(16, noise = 1e-3)),
  answer("y ~ a + b", make_table(17, unit = 1e7)),
  answer("y ~ a + b", make_table(8, unit = 1e-6))
)
lines <- vapply(cases, jsonlite::toJSON, "", auto_unbox = TRUE, digits = NA, na = "null")
writeLines(c("[", paste(lines, collapse = ",\n"), "]"), "tests/reference/fits.json")
