#include "core/inference/prediction.hpp"

#include <algorithm>
#include <cmath>

#include "core/numeric/distributions.hpp"
#include "core/numeric/vectors.hpp"

namespace sumsq {
namespace {

// Returns a square root to 32 digits, which is faster than the 256-bit root. That is enough here,
// because leverages have only 32 digits.
Wide short_root(const Wide& positive) {
  const int half = positive.exponent() / 2;
  return ldexp(Wide(sqrt(ldexp(positive, -2 * half).to_double_double())), half);
}

}  // namespace

Margins margins_at(const Model& model, double level) {
  if (model.df_residual() == 0) return {};
  const double critical = t_critical(level, static_cast<double>(model.df_residual()));
  return {critical, critical};
}

Margins joint_margins(const Model& model, double level, Joint joint, std::size_t count) {
  const auto df = static_cast<double>(model.df_residual());
  if (df == 0) return {};
  const auto intervals = static_cast<double>(count);
  if (joint == Joint::bonferroni) {
    const double critical = t_beyond((1 - level) / 2 / intervals, df);
    return {critical, critical};
  }
  const auto across = [&](double dimensions) {
    return dimensions > 0 ? std::sqrt(dimensions * f_beyond(1 - level, dimensions, df)) : 0;
  };
  return {across(static_cast<double>(model.basis.rank())), across(intervals)};
}

Figure weight_of_new(const Frame& frame, const Point& point, std::optional<double> stated) {
  try {
    std::optional<Wide> weight = frame.weight_at(point);
    if (!weight && stated) weight = Wide(*stated);
    return weight && *weight >= 0 ? Figure(*weight) : Reason::unknown_weight;
  } catch (const NoValue&) {
    return Reason::unknown_weight;
  }
}

Predictor::Predictor(const Model& model, const Margins& margins)
    : model_(model),
      margins_(margins),
      logarithm_(model.design.frame->logarithm(0)),
      columns_(model.design.frame->predictor_columns()),
      axes_(Combinations::axes(model)),
      per_new_(1 / Wide(margins.mean_of)) {
  for (const std::size_t column : model.basis.columns())
    per_unit_.push_back(1 / model.products.unit(column));
  if (model.df_residual() > 0) sigma_ = sqrt(model.ss_residual() / model.df_residual());
  const Frame& frame = *model.design.frame;
  for (const Column* column : columns_) {
    if (frame.reads_words(*column)) continue;
    const std::span<const double> values = column->numbers.values();
    Range& range = ranges_.emplace_back(column, HUGE_VAL, -HUGE_VAL);
    for (const std::uint32_t row : frame.kept()) {
      // A missing value is NaN, which leaves both the minimum and the maximum unchanged.
      range.least = std::min(range.least, values[row]);
      range.most = std::max(range.most, values[row]);
    }
  }
}

// Returns whether the prediction at a new row is estimable. It is only if every linear dependency
// among the design's columns also holds in the new row.
bool Predictor::is_estimable(const std::vector<Wide>& row,
                             const std::vector<Wide>& in_basis) const {
  return std::ranges::all_of(model_.basis.aliases(), [&](const Alias& alias) {
    return alias.holds(row[alias.column], in_basis);
  });
}

Prediction Predictor::at(const Point& point) const {
  Prediction result{.weight = weight_of_new(*model_.design.frame, point, margins_.new_weight)};
  const auto leave_intervals = [&](Reason reason) {
    result.mean_lower = result.mean_upper = result.new_lower = result.new_upper = reason;
    result.mean_std_error = result.new_std_error = reason;
  };
  const auto undefined = [&](Reason reason) {
    leave_intervals(reason);
    result.fit = result.leverage = reason;
    if (logarithm_) result.median = result.median_lower = result.median_upper = reason;
    return result;
  };
  std::vector<Wide> row;
  try {
    row = model_.design.row_at(point);
  } catch (const NoValue&) {
    return undefined(Reason::no_value);
  } catch (const Refusal& refusal) {
    result.unseen = std::get<issue::UnknownLevel>(refusal.issue());
    return undefined(Reason::new_level);
  }
  std::vector<Wide> x(model_.basis.rank());
  for (std::size_t j = 0; j < x.size(); ++j) x[j] = row[model_.basis.columns()[j]];
  if (!is_estimable(row, x)) return undefined(Reason::not_estimable);

  Wide fit = dot(x, model_.fit.coefficients);
  for (std::size_t j = 0; j < x.size(); ++j) {
    if (!x[j].is_zero()) x[j] = x[j] * per_unit_[j];
  }
  const auto [scaled, unit] = to_scaled_vector(x);
  const DoubleDouble squared = squared_length(axes_.at(scaled));
  const Wide leverage = ldexp(Wide(squared), 2 * unit.exponent());
  const Wide length = ldexp(Wide(sqrt(squared)), unit.exponent());
  if (abs(fit) <= model_.fit.bound.radius() * length) fit = 0;
  result.fit = fit;
  result.leverage = leverage;
  leave_intervals(Reason::no_residual_df);
  if (model_.df_residual() > 0) {
    result.mean_std_error = sigma_ * length;
    const Wide for_mean = margins_.for_mean * result.mean_std_error.value();
    result.mean_lower = fit - for_mean;
    result.mean_upper = fit + for_mean;
  }
  if (const Wide& weight = result.weight.value(); weight.is_zero()) {
    result.new_std_error = result.new_lower = result.new_upper =
        result.weight.defined() ? Reason::zero_weight : result.weight;
  } else if (model_.df_residual() > 0) {
    const Wide own = model_.design.has_precisions() ? per_new_ / weight : per_new_;
    result.new_std_error = sigma_ * short_root(leverage + own);
    const Wide for_new = margins_.for_new * result.new_std_error.value();
    result.new_lower = fit - for_new;
    result.new_upper = fit + for_new;
  }
  if (logarithm_) {
    result.median = logarithm_->undo(result.fit);
    result.median_lower = logarithm_->undo(result.new_lower);
    result.median_upper = logarithm_->undo(result.new_upper);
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
  Prediction result = row.point ? at(*row.point) : Prediction{};
  result.at = row.cells;
  if (!row.point && logarithm_)
    result.median = result.median_lower = result.median_upper = Reason::missing;
  if (!row.point) return result;
  for (const Column* column : columns_) {
    result.numbers.push_back(row.point->values.at(column).number.hi);
  }
  return result;
}

}  // namespace sumsq
