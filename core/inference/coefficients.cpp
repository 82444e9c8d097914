#include "core/inference/coefficients.hpp"

#include "core/inference/significance.hpp"
#include "core/numeric/distributions.hpp"

namespace sumsq {
namespace {

void add_inference(Coefficient& row, const Wide& variance, const Summary& summary,
                   double critical) {
  const Wide& estimate = row.estimate.value();
  const Wide error = sqrt(variance);
  row.std_error = error;
  row.lower = estimate - critical * error;
  row.upper = estimate + critical * error;
  if (error.is_zero()) {
    row.t = row.p = summary.r_squared.defined() ? Reason::perfect_fit : Reason::constant_response;
    return;
  }
  row.t = estimate / error;
  row.p = p_value(square(row.t.value()), 1, summary.df_residual);
  row.log10_p = log10_of(row.p);
  row.significance = significance_code(row.p);
}

}  // namespace

std::vector<Coefficient> test_coefficients(const Model& model, const Summary& summary,
                                           double level) {
  const bool has_df = summary.df_residual > 0;
  const double critical = has_df ? t_critical(level, static_cast<double>(summary.df_residual)) : 0;
  std::vector<Coefficient> rows;
  for (const std::size_t column : model.design.regressors()) {
    Coefficient& row = rows.emplace_back(model.design.columns()[column].name);
    const std::optional<std::size_t> j = model.basis.position_of(column);
    if (!j) continue;
    row.estimate = model.fit.coefficients[*j];
    if (has_df) {
      const Wide variance = summary.ms_residual.value() * model.basis.inverse(*j, *j);
      add_inference(row, variance, summary, critical);
    } else {
      row.std_error = row.t = row.p = row.lower = row.upper = Reason::no_residual_df;
    }
  }
  return rows;
}

}  // namespace sumsq
