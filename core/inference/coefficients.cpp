#include "core/inference/coefficients.hpp"

#include "core/inference/significance.hpp"
#include "core/numeric/distributions.hpp"

namespace sumsq {
namespace {

void add_inference(Coefficient& row, const Figure& variance, const Model& model, double critical) {
  row.std_error = row.t = row.p = row.lower = row.upper = variance;
  if (!variance.defined()) return;
  const Wide& estimate = row.estimate.value();
  const Wide error = sqrt(variance.value());
  row.std_error = error;
  row.lower = estimate - critical * error;
  row.upper = estimate + critical * error;
  if (error.is_zero()) {
    row.t = row.p = zero_error_reason(model);
    return;
  }
  row.t = estimate / error;
  row.p = p_value(square(row.t.value()), 1, model.df_residual());
  row.log10_p = log10_of(row.p);
  row.significance = significance_code(row.p);
}

Figure standardized(const Model& model, std::size_t column, const Wide& estimate) {
  if (!model.has_intercept()) return Reason::no_intercept;
  if (column == Design::ones) return Reason::absent;
  if (model.ss_total().is_zero()) return Reason::constant_response;
  return estimate * sqrt(model.centred_sum(column, column) / model.ss_total());
}

}  // namespace

Reason zero_error_reason(const Model& model) {
  return model.ss_total().is_zero() ? Reason::constant_response : Reason::perfect_fit;
}

std::optional<Reason> why_no_residuals(const Model& model) {
  if (model.df_residual() == 0) return Reason::no_residual_df;
  if (model.ss_residual().is_zero()) return zero_error_reason(model);
  return std::nullopt;
}

std::vector<Coefficient> test_coefficients(const Model& model, double level,
                                           std::optional<Robust> robust) {
  const std::size_t df = model.df_residual();
  const double critical = df > 0 ? t_critical(level, static_cast<double>(df)) : 0;
  const Covariance covariance = variances(model, robust);
  std::vector<Coefficient> rows;
  for (const std::size_t column : model.design.regressors()) {
    const DesignColumn& source = model.design.columns[column];
    Coefficient& row = rows.emplace_back(source.name, source.title, source.variables);
    row.is_date =
        source.plain_source() != nullptr && source.plain_source()->kind == ColumnKind::date;
    const std::optional<std::size_t> j = model.basis.position_of(column);
    if (!j) continue;
    row.estimate = model.fit.coefficients[*j];
    row.standardized = standardized(model, column, row.estimate.value());
    add_inference(row, covariance.variance(*j), model, critical);
  }
  return rows;
}

}  // namespace sumsq
