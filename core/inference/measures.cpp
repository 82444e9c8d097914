#include "core/inference/measures.hpp"

#include <algorithm>
#include <cmath>

#include "core/design/lags.hpp"
#include "core/fit/row_values.hpp"
#include "core/inference/table_tests.hpp"

namespace sumsq {
namespace {

// Returns whether a variable is a numeric table column or the logarithm of one. For a logarithm, it
// also sets `base`.
bool is_plain_or_logged(const Frame& frame, std::size_t variable, std::optional<double>& base) {
  const std::optional<Logarithm> logged = frame.logarithm(variable);
  if (logged) base = logged->base;
  const Syntax& inner = logged ? logged->argument : frame.formula.variables[variable];
  return without_lags(inner).kind == Syntax::Kind::name && !frame.categories().contains(variable);
}

TermMeasures measures_of_term(const Model& model, std::size_t column) {
  if (column == Design::ones) return {};
  const std::optional<std::size_t> j = model.basis.position_of(column);
  if (!j) return {Reason::aliased, Reason::aliased, Reason::aliased};
  const Wide& estimate = model.fit.coefficients[*j];
  const Wide whole = square(estimate) + model.basis.inverse(*j, *j) * model.ss_residual();
  TermMeasures result{.elasticity = Reason::not_linear};
  if (model.df_residual() == 0 || whole.is_zero()) {
    result.partial_r = result.partial_r_squared =
        model.df_residual() == 0 ? Reason::no_residual_df : zero_error_reason(model);
  } else {
    result.partial_r = estimate / sqrt(whole);
    result.partial_r_squared = square(estimate) / whole;
  }
  const std::optional<ElasticityForm> form = elasticity_form(model, column);
  if (!form) return result;
  const Wide across = form->base_of_x ? 1 / Wide(std::log(*form->base_of_x)) : model.mean(column);
  const Wide up =
      form->base_of_y ? 1 / Wide(std::log(*form->base_of_y)) : model.mean(model.design.response());
  result.elasticity = up.is_zero() ? Figure(Reason::zero_response) : estimate * across / up;
  return result;
}

}  // namespace

std::optional<ElasticityForm> elasticity_form(const Model& model, std::size_t column) {
  const Frame& frame = *model.design.frame;
  const DesignColumn& own = model.design.columns[column];
  if (!own.term || own.sources.size() != 1 || own.sources[0]->kind != ColumnKind::number)
    return std::nullopt;
  const auto shares = [&](const DesignColumn& other) {
    return std::ranges::contains(other.sources, own.sources[0]);
  };
  const Term& term = frame.formula.terms[*own.term];
  ElasticityForm form;
  const bool has_one = term.size() == 1 &&
                       std::ranges::count_if(model.design.columns, shares) == 1 &&
                       is_plain_or_logged(frame, term[0], form.base_of_x) &&
                       is_plain_or_logged(frame, 0, form.base_of_y);
  return has_one ? std::optional(form) : std::nullopt;
}

void ApproximationError::add(DoubleDouble residual, DoubleDouble observed, double count) {
  meets_zero_ = meets_zero_ || observed.hi == 0;
  const DoubleDouble share = residual / observed * DoubleDouble{count};
  total_ = total_ + (share.hi < 0 ? -share : share);
}

Figure ApproximationError::percent(const Model& model) const {
  if (meets_zero_) return Reason::zero_response;
  if (!std::isfinite(total_.hi)) return Reason::out_of_range;
  return 100 * Wide(total_) / model.n();
}

Figure approximation_error_of(const Model& model) {
  ApproximationError error;
  RowEvaluator(model).each(0, model.rows(), [&](std::size_t i, const RowValues& row) {
    error.add(row.residual, row.observed, model.design.count(i));
  });
  return error.percent(model);
}

Measures take_measures(const Model& model, const Report& report) {
  const TableTests tests = test_by_table(report, Alternative::two_sided);
  const Decision by_t =
      decided({Law::t, Reason::no_residual_df, model.df_residual()}, report.level);
  Measures result{.mean_approximation_error = approximation_error_of(model),
                  .critical_t = by_t.critical,
                  .critical_f = tests.model.critical,
                  .critical_r = tests.critical_r};
  for (const std::size_t column : model.design.regressors())
    result.coefficients.push_back(measures_of_term(model, column));
  return result;
}

}  // namespace sumsq
