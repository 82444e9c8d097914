#pragma once

#include <boost/describe/enum.hpp>
#include <cmath>
#include <optional>
#include <utility>

#include "core/numeric/wide.hpp"

namespace sumsq {

/// Why a statistic has no value.
BOOST_DEFINE_ENUM_CLASS(Reason, aliased, no_residual_df, perfect_fit, constant_response,
                        no_predictors, no_intercept, out_of_range, absent, leverage_one,
                        others_fit_perfectly, empty_cell, other_response, not_nested, same_model,
                        missing, no_value, not_estimable, no_repeats, saturated, no_pure_error,
                        equal_residuals, size_for_shapiro, not_given)

/// A statistic at full precision, or the reason why there is none.
class Figure {
 public:
  Figure() = default;
  Figure(Wide value) : value_(std::move(value)) {}
  Figure(Reason reason) : reason_(reason) {}

  /// A p-value. Unlike other figures, one below the smallest double is reported, as 0.
  static Figure probability(const Wide& value) {
    Figure figure(value);
    figure.may_underflow_ = true;
    return figure;
  }

  bool defined() const { return !reason_; }
  const Wide& value() const { return value_; }

  /// Why the figure cannot be reported as a double, if it cannot.
  std::optional<Reason> reason() const {
    if (reason_ || value_.is_zero() || may_underflow_) return reason_;
    if (!std::isnormal(value_.to_double())) return Reason::out_of_range;
    return std::nullopt;
  }

 private:
  Wide value_;
  std::optional<Reason> reason_;
  bool may_underflow_ = false;
};

}  // namespace sumsq
