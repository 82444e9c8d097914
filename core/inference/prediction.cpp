#include "core/inference/prediction.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/numeric/distributions.hpp"

namespace sumsq {
namespace {

Figure undone(const Logarithm& logarithm, const Figure& exponent) {
  if (!exponent.defined()) return exponent;
  const double base = logarithm.base;
  const Wide natural =
      exponent.value() * (base == std::numbers::e ? Wide(1) : Wide(log(DoubleDouble{base})));
  if (abs(natural) > 700) return Reason::out_of_range;
  const Wide argument(exp(natural.to_double_double()));
  if (!logarithm.of_column) return argument;
  const bool is_zero = abs(argument - logarithm.of_column->offset) <= relative_error * argument;
  return is_zero ? 0 : logarithm.of_column->undo(argument);
}

}  // namespace

Predictor::Predictor(const Model& model, double level)
    : model_(model),
      critical_(model.df_residual() > 0
                    ? t_critical(level, static_cast<double>(model.df_residual()))
                    : 0),
      logarithm_(model.design.frame->logarithm(0)) {
  const Frame& frame = *model.design.frame;
  for (const Column* column : frame.predictor_columns()) {
    if (frame.reads_words(*column)) continue;
    const std::span<const double> values = column->numbers.values();
    const auto [least, most] =
        std::ranges::minmax(frame.kept(), {}, [&](std::uint32_t row) { return values[row]; });
    ranges_.push_back({column, values[least], values[most]});
  }
}

// A dependency among the fitted rows must hold at the new point too, or the data cannot say.
bool Predictor::is_estimable(const std::vector<Wide>& row,
                             const std::vector<Wide>& in_basis) const {
  return std::ranges::all_of(model_.basis.aliases(), [&](const Alias& alias) {
    return alias.holds(row[alias.column], in_basis);
  });
}

Prediction Predictor::at(const Point& point, DoubleDouble weight) const {
  Prediction result{.weight = Wide(weight)};
  const auto leave_intervals = [&](Reason reason) {
    result.mean_lower = result.mean_upper = result.new_lower = result.new_upper = reason;
  };
  std::vector<Wide> row;
  try {
    row = model_.design.row_at(point);
  } catch (const NoValue&) {
    leave_intervals(Reason::no_value);
    result.fit = result.leverage = Reason::no_value;
    return result;
  }
  std::vector<Wide> x;
  for (const std::size_t column : model_.basis.columns()) x.push_back(row[column]);
  if (!is_estimable(row, x)) {
    leave_intervals(Reason::not_estimable);
    result.fit = result.leverage = Reason::not_estimable;
    return result;
  }

  const Wide leverage = dot(x, model_.basis.inverse_times(x));
  Wide fit = dot(x, model_.fit.coefficients);
  if (square(fit) <= square(model_.fit.bound.radius()) * leverage) fit = 0;
  result.fit = fit;
  result.leverage = leverage;
  leave_intervals(Reason::no_residual_df);
  if (model_.df_residual() > 0) {
    const Wide variance = model_.ss_residual() / model_.df_residual();
    const Wide for_mean = critical_ * sqrt(variance * leverage);
    const Wide for_new = critical_ * sqrt(variance * (leverage + 1 / Wide(weight)));
    result.mean_lower = fit - for_mean;
    result.mean_upper = fit + for_mean;
    result.new_lower = fit - for_new;
    result.new_upper = fit + for_new;
  }
  if (logarithm_) {
    result.median = undone(*logarithm_, result.fit);
    result.median_lower = undone(*logarithm_, result.new_lower);
    result.median_upper = undone(*logarithm_, result.new_upper);
    if (logarithm_->falls()) std::swap(result.median_lower, result.median_upper);
  }
  for (const Range& range : ranges_) {
    const double value = point.values.at(range.column).number.hi;
    if (value < range.least || value > range.most)
      result.extrapolated.push_back(range.column->name);
  }
  return result;
}

Prediction Predictor::at(const NewRow& row) const {
  Prediction result = row.point ? at(*row.point, row.weight) : Prediction{};
  result.at = row.cells;
  if (!row.point) return result;
  for (const Column* column : model_.design.frame->predictor_columns()) {
    result.numbers.push_back(row.point->values.at(column).number.hi);
  }
  return result;
}

}  // namespace sumsq
