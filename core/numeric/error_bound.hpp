#pragma once

#include <cmath>
#include <optional>

#include "core/numeric/wide.hpp"

// The one rule that decides rank and exact zeros:
//
//   a quantity is zero when moving each value of each column by `relative_error` times that
//   column's magnitude could, to first order, make it zero.
//
// A column's magnitude is its largest weighted value or, for a computed column, its largest running
// error scale (design/evaluated.hpp). So the rule depends on neither the units nor the number of
// rows.
namespace sumsq {

/// About 1.3e-29: 256 times the rounding of one double-double operation.
inline constexpr double relative_error = 0x1p-96;

/// The bound is a worst case, and could swallow real values. So nothing is called zero that is more
/// than this share of the residual's length, or of the terms of any one row.
inline constexpr double negligible_share = 1e-14;

/// The rule for a single value.
inline bool is_rounding_error(double value, double magnitude) {
  return std::abs(value) <= relative_error * magnitude;
}

/// The rule for the least-squares fit of a target column y on columns xⱼ, with coefficients bⱼ,
/// residual r, C = (XᵀX)⁻¹ and columns uncertain by eⱼ in length. Moving the columns
///   - moves y − Xb by at most  reach = e_y + Σ|bⱼ|eⱼ,  and
///   - tilts the space they span by at most  tilt = Σ√Cⱼⱼ eⱼ,
/// so the fitted values move by at most reach + tilt‖r‖, and bⱼ by √Cⱼⱼ times that
/// (Björck, Numerical Methods for Least Squares Problems, section 1.4).
class ErrorBound {
 public:
  ErrorBound() = default;
  /// `residual_ss` is 0 for a perfect fit. `smallest` is the size of the row whose terms are least.
  ErrorBound(const Wide& reach, const Wide& tilt, const Wide& residual_ss,
             const std::optional<Wide>& smallest = {});

  /// Weighted fitted values, residuals and deviations no larger than this are zero.
  const Wide& radius() const { return radius_; }
  /// How far a leverage could be moved.
  double tilt() const { return tilt_; }
  /// How many digits of the residual sum and the standard errors the bound vouches for.
  int digits() const { return digits_; }

 private:
  Wide radius_;
  double tilt_ = 0;
  int digits_ = 0;
};

}  // namespace sumsq
