#include "core/fit/row_values.hpp"

#include <cmath>
#include <numbers>

#include "core/progress.hpp"

namespace sumsq {

Unscale::Unscale(const Wide& unit) : exponent_(static_cast<int>(log(unit) / std::numbers::ln2)) {
  factor_ = (unit * Wide::power_of_two(-exponent_)).to_double_double();
}

double Unscale::operator()(DoubleDouble scaled) const {
  return std::ldexp((scaled * factor_).hi, exponent_) + 0.0;
}

RowEvaluator::RowEvaluator(const Model& model)
    : model_(model),
      unit_(model.design.columns.back().scale.unit),
      centre_((model.centre() / unit_).to_double_double()),
      radius_((model.fit.bound.radius() / unit_).to_double()) {
  if (!model.ss_residual().is_zero())
    per_length_ = (unit_ / sqrt(model.ss_residual())).to_double_double();
  for (std::size_t j = 0; j < model.basis.rank(); ++j) {
    const Wide& column_unit = model.design.columns[model.basis.columns()[j]].scale.unit;
    coefficients_.push_back((model.fit.coefficients[j] * column_unit / unit_).to_double_double());
  }
}

std::span<const RowValues> RowEvaluator::block(std::size_t first, std::size_t count) {
  if (count == block_rows) report_progress(Stage::rows, first, model_.rows());
  const bool perfect = model_.ss_residual().is_zero();
  Block fitted;
  for (std::size_t i = 0; i < count; ++i) fitted.set(i, {});
  Block column;
  for (std::size_t j = 0; j < coefficients_.size() && !perfect; ++j) {
    model_.design.fill(model_.basis.columns()[j], first, count, column);
    const DoubleDouble coefficient = coefficients_[j];
#pragma clang loop vectorize(enable)
    for (std::size_t i = 0; i < count; ++i) fitted.set(i, fitted[i] + column[i] * coefficient);
  }
  model_.design.fill(model_.design.response(), first, count, column);
  values_.resize(count);
  for (std::size_t i = 0; i < count; ++i) {
    const DoubleDouble observed = column[i];
    const DoubleDouble fit = perfect ? observed : fitted[i];
    // Returns a − b, or exactly 0 if that is only rounding error. The fit has one threshold for
    // zero, but in a row of huge values the rounding error can exceed it. So the difference is also
    // compared with |a|.
    const auto between = [&](DoubleDouble a, DoubleDouble b) {
      return is_rounding_error((a - b).hi, std::abs(a.hi)) ? DoubleDouble{}
                                                           : cleaned(a - b, first + i);
    };
    values_[i] = {observed, cleaned(fit, first + i), between(observed, fit),
                  between(observed, centre_), between(fit, centre_)};
  }
  return values_;
}

DoubleDouble RowEvaluator::share_of(const RowValues& row, std::size_t index) const {
  const DoubleDouble share = row.residual * per_length_;
  return model_.design.has_precisions() ? share * sqrt(model_.design.weight(index)) : share;
}

std::vector<double> weighted_residuals(const Model& model) {
  std::vector<double> values = row_column(model, &RowValues::residual);
  for (std::size_t i = 0; i < values.size(); ++i)
    values[i] *= std::sqrt(model.design.precision(i).hi);
  return values;
}

std::vector<double> row_column(const Model& model, DoubleDouble RowValues::* field) {
  RowEvaluator evaluator(model);
  const Unscale unscale(evaluator.unit());
  std::vector<double> values(model.rows());
  evaluator.each(0, model.rows(),
                 [&](std::size_t i, const RowValues& row) { values[i] = unscale(row.*field); });
  return values;
}

}  // namespace sumsq
