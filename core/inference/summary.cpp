#include "core/inference/summary.hpp"

#include <algorithm>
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

Figure adjusted(const Summary& summary) {
  if (!summary.r_squared.defined()) return summary.r_squared;
  if (summary.df_residual == 0) return Reason::no_residual_df;
  if (summary.df_model == 0) return Wide();
  const Wide unexplained = (1 - summary.r_squared.value()) * summary.df_total / summary.df_residual;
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
  const Wide& ss_residual = summary.ss_residual.value();
  if (ss_residual.is_zero()) {
    summary.log_lik = summary.aic = summary.bic =
        summary.df_residual == 0 ? Reason::no_residual_df : zero_error_reason(model);
    return;
  }
  DoubleDouble log_weights;
  for (std::size_t i = 0; i < model.rows() && model.design.has_precisions(); ++i) {
    log_weights = log_weights + DoubleDouble{std::log(model.design.weight(i).hi)};
  }
  const Wide n = model.n();
  const Wide deviance =
      n * (Wide(log(2 * std::numbers::pi * ss_residual / n)) + 1) - Wide(log_weights);
  const Wide parameters = summary.n - summary.df_residual + 1;
  summary.log_lik = deviance / -2;
  summary.aic = deviance + 2 * parameters;
  summary.bic = deviance + log(n) * parameters;
}

Summary summary_from(const Model& model, std::size_t rank, const Wide& ss_model,
                     const Wide& ss_residual) {
  const std::size_t df_residual = model.n() - rank;
  const std::size_t df_model = model.df_total() - df_residual;
  Summary summary{
      .n = model.n(),
      .dropped = model.design.frame->dropped().count,
      .df_model = df_model,
      .df_residual = df_residual,
      .df_total = model.df_total(),
      .ss_total = model.ss_total(),
      .ss_model = ss_model,
      .ss_residual = ss_residual,
      .ms_model = ratio(ss_model, df_model, Reason::no_predictors),
      .ms_residual = ratio(ss_residual, df_residual, Reason::no_residual_df),
      .r = Reason::absent,
      .r_squared = ratio(ss_model, model.ss_total(), Reason::constant_response),
  };
  summary.sigma =
      summary.ms_residual.defined() ? sqrt(summary.ms_residual.value()) : summary.ms_residual;
  summary.adj_r_squared = adjusted(summary);
  summary.f = f_statistic(summary);
  summary.p = p_value(summary.f, summary.df_model, summary.df_residual);
  summary.log10_p = log10_of(summary.p);
  add_likelihood(summary, model);
  return summary;
}

}  // namespace

Summary summarize(const Model& model) {
  Summary summary = summary_from(model, model.basis.rank(), model.ss_model(), model.ss_residual());
  summary.r = correlation(model, summary.r_squared);
  return summary;
}

Summary summarize_part(const Model& model, std::size_t rank, const Wide& ss_residual) {
  return summary_from(model, rank, std::max(model.ss_total() - ss_residual, Wide()), ss_residual);
}

}  // namespace sumsq
