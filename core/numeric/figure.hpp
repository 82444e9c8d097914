// `Figure`, the type of every reported statistic, which is either a number or the reason why it is
// undefined.
#pragma once

#include <cmath>
#include <limits>
#include <optional>

#include "core/numeric/wide.hpp"
#include "core/reason.hpp"

namespace sumsq {

/// A statistic at full precision, or the reason why the statistic is undefined.
class Figure {
 public:
  Figure() = default;
  Figure(const Wide& value) : value_(value) {}
  Figure(Reason reason) : reason_(reason) {}

  /// Makes a figure for a p-value. A p-value that is too small for a double is reported as 0,
  /// whereas any other figure that small is reported as out of range.
  static Figure probability(const Wide& value) {
    Figure figure(value);
    figure.may_underflow_ = true;
    return figure;
  }

  /// Returns the value as a double, or NaN if it is undefined. Plots draw NaN as a gap.
  double or_nan() const {
    return defined() ? value().to_double() : std::numeric_limits<double>::quiet_NaN();
  }
  bool defined() const { return !reason_; }
  const Wide& value() const { return value_; }

  /// Returns why the figure cannot be reported as a double, or nothing if it can be.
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
