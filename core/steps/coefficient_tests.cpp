// Worked steps for the coefficients' variances, standard errors, t tests and confidence intervals.
#include "core/numeric/distributions.hpp"
#include "core/steps/working.hpp"

namespace sumsq::kind {
namespace {

template <Figure Coefficient::* Field>
Figure reported(Working& w, At at) {
  return w.coefficient(at).*Field;
}

Figure covariance_between(Working& w, At at) {
  Figure entry = inverse.look_up(w, at);
  const Figure& scale = w.report.summary.ms_residual;
  if (!entry.defined()) return entry;
  if (!w.report.robust) return scale.defined() ? scale.value() * entry.value() : scale;
  std::vector pair(2, std::vector<Wide>(w.model.basis.rank()));
  pair[0][w.model.basis.position_of(at.term).value_or(0)] = 1;
  pair[1][w.model.basis.position_of(at.other).value_or(0)] = 1;
  const Covariance found = covariance_of(w.model, w.report.robust, pair);
  return found.undefined ? Figure(*found.undefined) : found.lower[1][0];
}

Expression derive_sandwich(Working& w, At at) {
  Expression sum = w.over_rows(at, [](Working& v, At i) {
    Expression term = i.term == i.other ? square(v(pull, {i.row, i.term}) * v.scaled_residual(i))
                                        : v(pull, {i.row, i.term}) * v(pull, {i.row, i.other}) *
                                              square(v.scaled_residual(i));
    if (v.report.robust < Robust::hc2) return term;
    Expression rest = constant(1) - v(leverage, {i.row});
    return std::move(term) / (v.report.robust == Robust::hc2 ? rest : square(rest));
  });
  return w.report.robust == Robust::hc1 ? w(n) / w(df_residual) * std::move(sum) : sum;
}

Expression derive_variance(Working& w, At at) {
  if (w.report.robust) return derive_sandwich(w, {0, at.term, at.term});
  switch (w.plan.shape) {
    case Shape::line:
      if (at.term != Design::ones) return w(ms_residual) / w(sxx);
      return w(ms_residual) * (constant(1) / w.size() + square(w(mean_x, w.slope())) / w(sxx));
    case Shape::origin:
      return w(ms_residual) / w(sum_xx, {0, at.term, at.term});
    case Shape::mean:
      return w(ms_residual) / w.size();
    case Shape::matrix:
      break;
  }
  return w(ms_residual) * w(inverse, {0, at.term, at.term});
}

const Kind variance(
    {"variance", Named::by_term},
    [](Working& w, At at) -> Figure {
      const Figure& error = w.coefficient(at).std_error;
      return error.defined() ? square(error.value()) : error;
    },
    derive_variance);

const Kind standardized_estimate({"standardizedEstimate", Named::by_term},
                                 reported<&Coefficient::standardized>, [](Working& w, At at) {
                                   return w(estimate, at) * root(w(spread_x, at) / w(ss_total));
                                 });

const Kind lower({"lower", Named::by_term, Rounded::beside_error}, reported<&Coefficient::lower>,
                 [](Working& w, At at) {
                   return w(estimate, at) - w(critical) * w(std_error, at);
                 });

const Kind upper({"upper", Named::by_term, Rounded::beside_error}, reported<&Coefficient::upper>,
                 [](Working& w, At at) {
                   return w(estimate, at) + w(critical) * w(std_error, at);
                 });

}  // namespace

const Kind covariance({"covariance"}, covariance_between, [](Working& w, At at) {
  return w.report.robust ? derive_sandwich(w, at) : w(ms_residual) * w(inverse, at);
});

const Kind t({"t", Named::by_term}, reported<&Coefficient::t>,
             [](Working& w, At at) { return w(estimate, at) / w(std_error, at); });

const Kind p({"p", Named::by_term, Rounded::probability}, reported<&Coefficient::p>,
             [](Working& w, At at) {
               return Expression{Operation::t_tail, {w(t, at), w(df_residual)}};
             });

const Kind critical(
    {.name = "critical", .named = Named::plainly, .spellings = "critical criticalT"},
    [](Working& w, At) -> Figure {
      if (w.model.df_residual() == 0) return Reason::no_residual_df;
      return Wide(t_critical(w.report.level, static_cast<double>(w.model.df_residual())));
    },
    [](Working& w, At) { return Expression{Operation::t_critical, {w(level), w(df_residual)}}; });

const Kind level({"level", Named::plainly, Rounded::as_typed},
                 [](Working& w, At) -> Figure { return Wide(w.report.level); });

const Kind std_error({.name = "stdError", .named = Named::by_term, .spellings = "stdError se"},
                     reported<&Coefficient::std_error>,
                     [](Working& w, At at) { return root(w(variance, at)); });

}  // namespace sumsq::kind
