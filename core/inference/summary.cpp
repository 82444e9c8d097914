#include "core/inference/summary.hpp"

#include <cmath>
#include <numbers>

#include "core/inference/coefficients.hpp"
#include "core/inference/significance.hpp"

namespace sumsq {
namespace {

Figure correlation(const Model& model, const Figure& r_squared) {
  if (!model.has_intercept()) return Reason::no_intercept;
  if (!r_squared.defined()) return r_squared;
  if (model.df_model() == 0) return Reason::no_predictors;
  const Wide root = sqrt(r_squared.value());
  return model.df_model() == 1 && model.fit.coefficients.back() < 0 ? -root : root;
}

Figure adjusted(const Model& model, const Figure& r_squared) {
  if (!r_squared.defined()) return r_squared;
  if (model.df_residual() == 0) return Reason::no_residual_df;
  if (model.df_model() == 0) return Wide();
  const Wide unexplained = (1 - r_squared.value()) * model.df_total() / model.df_residual();
  return is_rounding_error((1 - unexplained).to_double(), 1) ? 0 : 1 - unexplained;
}

Figure f_statistic(const Summary& summary) {
  if (!summary.ms_model.defined()) return summary.ms_model;
  if (!summary.r_squared.defined()) return summary.r_squared;
  if (!summary.ms_residual.defined()) return summary.ms_residual;
  if (summary.ms_residual.value().is_zero()) return Reason::perfect_fit;
  return summary.ms_model.value() / summary.ms_residual.value();
}

Figure ratio(const Wide& top, const Wide& bottom, Reason if_undefined) {
  if (bottom.is_zero()) return if_undefined;
  return top / bottom;
}

void add_likelihood(Summary& summary, const Model& model) {
  if (model.ss_residual().is_zero()) {
    summary.log_lik = summary.aic = summary.bic =
        model.df_residual() == 0 ? Reason::no_residual_df : zero_error_reason(model);
    return;
  }
  DoubleDouble log_weights;
  for (std::size_t i = 0; i < model.rows() && model.design.has_precisions(); ++i) {
    log_weights = log_weights + DoubleDouble{std::log(model.design.weight(i).hi)};
  }
  const Wide n = model.n();
  const Wide deviance =
      n * (Wide(log(2 * std::numbers::pi * model.ss_residual() / n)) + 1) - Wide(log_weights);
  const Wide parameters = model.basis.rank() + 1;
  summary.log_lik = deviance / -2;
  summary.aic = deviance + 2 * parameters;
  summary.bic = deviance + log(n) * parameters;
}

}  // namespace

Summary summarize(const Model& model) {
  Summary summary{
      .n = model.n(),
      .dropped = model.design.frame->dropped().count,
      .df_model = model.df_model(),
      .df_residual = model.df_residual(),
      .df_total = model.df_total(),
      .ss_total = model.ss_total(),
      .ss_model = model.ss_model(),
      .ss_residual = model.ss_residual(),
      .ms_model = ratio(model.ss_model(), model.df_model(), Reason::no_predictors),
      .ms_residual = ratio(model.ss_residual(), model.df_residual(), Reason::no_residual_df),
      .r_squared = ratio(model.ss_model(), model.ss_total(), Reason::constant_response),
  };
  summary.sigma =
      summary.ms_residual.defined() ? sqrt(summary.ms_residual.value()) : summary.ms_residual;
  summary.r = correlation(model, summary.r_squared);
  summary.adj_r_squared = adjusted(model, summary.r_squared);
  summary.f = f_statistic(summary);
  summary.p = p_value(summary.f, summary.df_model, summary.df_residual);
  summary.log10_p = log10_of(summary.p);
  add_likelihood(summary, model);
  return summary;
}

}  // namespace sumsq
