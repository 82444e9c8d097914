#pragma once

#include <cmath>
#include <limits>
#include <optional>

#include "core/numeric/wide.hpp"
#include "core/reason.hpp"

namespace sumsq {

/// A statistic at full precision, or the reason why there is none.
class Figure {
 public:
  Figure() = default;
  Figure(const Wide& value) : value_(value) {}
  Figure(Reason reason) : reason_(reason) {}

  /// A p-value. Unlike other figures, one below the smallest double is reported, as 0.
  static Figure probability(const Wide& value) {
    Figure figure(value);
    figure.may_underflow_ = true;
    return figure;
  }

  /// For a plot, which leaves a gap there.
  double or_nan() const {
    return defined() ? value().to_double() : std::numeric_limits<double>::quiet_NaN();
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
