// Variances, standard errors, tests and intervals of the coefficients.
#include "core/numeric/distributions.hpp"
#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

template <Figure Coefficient::* Field>
Figure reported(Working& w, At at) {
  return w.coefficient(at).*Field;
}

Figure covariance_of(Working& w, At at) {
  const Figure entry = inverse.look_up(w, at);
  const Figure& scale = w.report.summary.ms_residual;
  if (!entry.defined()) return entry;
  return scale.defined() ? scale.value() * entry.value() : scale;
}

Expression derive_variance(Working& w, At at) {
  switch (w.plan.shape) {
    case Shape::line:
      if (at.term != Design::ones) return w(ms_residual) / w(sxx);
      return w(ms_residual) * (constant(1) / w(n) + square(w(mean_x, w.slope())) / w(sxx));
    case Shape::origin:
      return w(ms_residual) / w(sum_xx, {0, at.term, at.term});
    case Shape::mean:
      return w(ms_residual) / w(n);
    case Shape::matrix:
      break;
  }
  return w(ms_residual) * w(inverse, {0, at.term, at.term});
}

const Kind level("level", [](Working& w, At) -> Figure { return Wide(w.report.level); });

const Kind covariance("covariance", covariance_of,
                      [](Working& w, At at) { return w(ms_residual) * w(inverse, at); });

const Kind variance(
    "variance", [](Working& w, At at) { return covariance_of(w, {0, at.term, at.term}); },
    derive_variance);

const Kind std_error("stdError", reported<&Coefficient::std_error>,
                     [](Working& w, At at) { return root(w(variance, at)); });

const Kind lower("lower", reported<&Coefficient::lower>, [](Working& w, At at) {
  return w(estimate, at) - w(critical) * w(std_error, at);
});

const Kind upper("upper", reported<&Coefficient::upper>, [](Working& w, At at) {
  return w(estimate, at) + w(critical) * w(std_error, at);
});

}  // namespace

const Kind t("t", reported<&Coefficient::t>,
             [](Working& w, At at) { return w(estimate, at) / w(std_error, at); });

const Kind p("p", reported<&Coefficient::p>, [](Working& w, At at) {
  return Expression{Operation::t_tail, {w(t, at), w(df_residual)}};
});

const Kind critical(
    "critical",
    [](Working& w, At) -> Figure {
      if (w.model.df_residual() == 0) return Reason::no_residual_df;
      return Wide(t_critical(w.report.level, static_cast<double>(w.model.df_residual())));
    },
    [](Working& w, At) { return Expression{Operation::t_critical, {w(level), w(df_residual)}}; });

}  // namespace sumsq::kind
