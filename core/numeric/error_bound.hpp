// The rounding-error bound that decides the rank of a design and which results are exactly zero.
#pragma once

#include <cmath>
#include <optional>

#include "core/numeric/wide.hpp"

// A quantity is treated as zero if moving each value of each column by `relative_error` times that
// column's magnitude could, to first order, make the quantity zero.
//
// A column's magnitude is its largest absolute weighted value. For a computed column, it is the
// largest running error scale (see design/evaluated.hpp). So the rule depends on neither the units
// nor the number of rows.
namespace sumsq {

/// The relative error that we allow in any value of the data. It is about 1.3e-29, or 256 times the
/// rounding error of one double-double operation.
inline constexpr double relative_error = 0x1p-96;

/// A cap on what may be rounded to zero, since the worst-case error bound could mistake real values
/// for zero. A value is kept if it exceeds this fraction of the residual vector's norm, or of
/// |y| + Σ|bⱼxⱼ| in any one row.
inline constexpr double negligible_share = 1e-14;

/// Returns whether `value` is small enough to be mere rounding error in a calculation with numbers
/// of size `magnitude`.
inline bool is_rounding_error(double value, double magnitude) {
  return std::abs(value) <= relative_error * magnitude;
}

/// A bound on how far rounding errors in the data can move a least-squares fit.
///
/// Let y be fitted on columns xⱼ, with coefficients bⱼ, residual vector r and C = (XᵀX)⁻¹, and let
/// the error in column j have a norm of at most eⱼ. Then y − Xb moves by at most
/// reach = e_y + Σ|bⱼ|eⱼ, and the column space turns by at most tilt = Σ√Cⱼⱼ eⱼ. So the fitted
/// values move by at most reach + tilt‖r‖, and bⱼ moves by at most √Cⱼⱼ times that amount (Björck,
/// Numerical Methods for Least Squares Problems, section 1.4).
class ErrorBound {
 public:
  ErrorBound() = default;
  /// `reach` bounds how far rounding errors move y − Xb, and `tilt` bounds how far they turn the
  /// column space. `residual_ss` is 0 for a perfect fit. `smallest` is roughly the least value of
  /// |y| + Σ|bⱼxⱼ| in any row.
  ErrorBound(const Wide& reach, const Wide& tilt, const Wide& residual_ss,
             const std::optional<Wide>& smallest = {});

  /// The threshold at or below which a weighted fitted value, residual or deviation is treated as
  /// zero.
  const Wide& radius() const { return radius_; }
  /// A bound on how far rounding errors in the data could change a leverage.
  double tilt() const { return tilt_; }
  /// The number of significant digits that the bound guarantees in the residual sum of squares and
  /// the standard errors.
  int digits() const { return digits_; }

 private:
  Wide radius_;
  double tilt_ = 0;
  int digits_ = 0;
};

}  // namespace sumsq
