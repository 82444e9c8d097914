#pragma once

#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "core/fit/model.hpp"

namespace sumsq {

/// Turns scaled values back into true ones, without overflow on the way.
class Unscale {
 public:
  explicit Unscale(const Wide& unit);
  double operator()(DoubleDouble scaled) const;

 private:
  DoubleDouble factor_;
  int exponent_;
};

/// One observation under the fit, in the response's scaled units.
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

  /// The values of `count` kept rows, at most `block_rows`. They last until the next call.
  std::span<const RowValues> block(std::size_t first, std::size_t count);

  /// Calls `visit(index, values)` for each of `count` kept rows.
  template <class Visit>
  void each(std::size_t first, std::size_t count, Visit visit) {
    for (const std::size_t end = first + count; first < end;) {
      for (const RowValues& values : block(first, std::min(block_rows, end - first))) {
        visit(first++, values);
      }
    }
  }

  /// Zero if the error bound cannot tell `value`, in a kept row, from zero.
  DoubleDouble cleaned(DoubleDouble value, std::size_t index) const {
    const double root = model_.design.weights ? std::sqrt(model_.design.weight(index).hi) : 1;
    return std::abs(value.hi) * root <= radius_ ? DoubleDouble{} : value;
  }

  /// √w e / √SSE for one observation, so that the squares add up to 1. It is 0 in a perfect fit.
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

/// √w e for every kept row, where w is its precision.
std::vector<double> weighted_residuals(const Model& model);

/// One field for every kept row, in true units.
std::vector<double> row_column(const Model& model, DoubleDouble RowValues::* field);

}  // namespace sumsq
