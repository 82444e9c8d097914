// Computes the fitted value and the residual of each row on demand, in double-double.
#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "core/fit/model.hpp"

namespace sumsq {

/// Multiplies scaled values by their unit to restore the original units, without overflow in the
/// intermediate steps.
class Unscale {
 public:
  explicit Unscale(const Wide& unit);
  double operator()(DoubleDouble scaled) const;

 private:
  DoubleDouble factor_;
  int exponent_;
};

/// The observed value, fitted value and deviations of one observation. Multiply them by
/// `RowEvaluator::unit` to get the response's original units.
struct RowValues {
  DoubleDouble observed;
  DoubleDouble fitted;
  DoubleDouble residual;   // y − ŷ
  DoubleDouble deviation;  // y − ȳ
  DoubleDouble explained;  // ŷ − ȳ
};

/// Computes fitted values and residuals on demand, so that a model stores nothing per row.
class RowEvaluator {
 public:
  explicit RowEvaluator(const Model& model);

  const Wide& unit() const { return unit_; }

  /// Returns the values for `count` rows of the fit, starting at `first`. `count` is at most
  /// `block_rows`, and the result is valid until the next call.
  std::span<const RowValues> block(std::size_t first, std::size_t count);

  /// Calls `visit(index, values)` for `count` rows of the fit, starting at `first`.
  template <class Visit>
  void each(std::size_t first, std::size_t count, Visit visit) {
    for (const std::size_t end = first + count; first < end;) {
      for (const RowValues& values : block(first, std::min(block_rows, end - first))) {
        visit(first++, values);
      }
    }
  }

  /// Returns `value`, or exactly 0 if it is within rounding error of zero. `index` is the row of
  /// the fit that the value belongs to, whose weight affects the threshold.
  DoubleDouble cleaned(DoubleDouble value, std::size_t index) const {
    const double root = model_.design.weights ? std::sqrt(model_.design.weight(index).hi) : 1;
    return std::abs(value.hi) * root <= radius_ ? DoubleDouble{} : value;
  }

  /// Returns the normalised residual √w e / √SSE of one observation. The squares of these add up to
  /// 1, except in a perfect fit, where all are 0.
  DoubleDouble share_of(const RowValues& row, std::size_t index) const;

 private:
  const Model& model_;
  Wide unit_;
  std::vector<DoubleDouble> coefficients_;
  DoubleDouble centre_;
  double radius_;
  DoubleDouble per_length_;
  std::vector<RowValues> values_;
};

/// Returns √w e for every row of the fit, where e is the residual and w is the precision weight (1
/// if there are no such weights).
std::vector<double> weighted_residuals(const Model& model);

/// Returns one field of `RowValues`, such as the residual, for every row of the fit, in the
/// response's original units.
std::vector<double> row_column(const Model& model, DoubleDouble RowValues::* field);

}  // namespace sumsq
