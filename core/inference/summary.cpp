#include "core/inference/summary.hpp"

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

}  // namespace

Summary summarize(const Model& model) {
  Summary summary{
      .n = model.n(),
      .dropped = model.design.selection().dropped.count,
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
  return summary;
}

}  // namespace sumsq
