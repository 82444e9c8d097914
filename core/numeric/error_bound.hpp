#pragma once

#include <span>

#include "core/numeric/wide.hpp"

// The one rule that decides rank and exact zeros:
//
//   a quantity is zero when moving each value of each column by `relative_error` times that
//   column's magnitude could, to first order, make it zero.
//
// A column's magnitude is its largest value or, for a computed column, its largest running error
// scale (design/evaluate.hpp). So the rule depends on neither the units nor the number of rows.
namespace sumsq {

/// About 1.3e-29: 256 times the rounding of one double-double operation.
inline constexpr double relative_error = 0x1p-96;

/// Stands in for `relative_error` when plain columns are tested for collinearity and one holds
/// fractions printed to 15 digits or more. Those are a computer's roundings, so a column of thirds
/// must still count as a multiple of its source.
inline constexpr double printed_relative_error = 0x1p-48;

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
  struct Regressor {
    Wide coefficient;
    Wide inverse_diagonal;
    Wide uncertainty;
  };

  ErrorBound() = default;
  ErrorBound(std::span<const Regressor> regressors, const Wide& target_uncertainty,
             const Wide& residual_ss);

  /// The target is a combination of the columns: a perfect fit, or a collinear predictor.
  bool residual_is_zero() const { return residual_is_zero_; }
  bool coefficient_is_zero(const Regressor& regressor) const;
  /// Fitted values, residuals and deviations no larger than this are zero.
  const Wide& radius() const { return radius_; }
  /// How far a leverage could be moved.
  double tilt() const { return tilt_; }
  /// How many digits of the residual sum and the standard errors the bound vouches for.
  int digits() const { return digits_; }

 private:
  bool residual_is_zero_ = false;
  Wide radius_;
  double tilt_ = 0;
  int digits_ = 0;
};

}  // namespace sumsq
