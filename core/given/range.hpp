// Interval arithmetic. Every result is rounded outwards, so it always contains the exact result.
#pragma once

#include <limits>

namespace sumsq {

struct Range {
  static constexpr double endless = std::numeric_limits<double>::infinity();

  double least = -endless;
  double most = endless;

  bool empty() const { return least > most; }
  bool holds(double value) const { return least <= value && value <= most; }
  Range widened(double share = 1e-15) const;
};

/// Returns the intersection of two ranges, which may be empty.
Range common(Range a, Range b);
Range operator-(Range a);
Range operator+(Range a, Range b);
Range operator-(Range a, Range b);
Range operator*(Range a, Range b);
/// Returns a range that holds every x for which x × b can equal a. It is defined even if b holds 0.
Range operator/(Range a, Range b);
Range abs(Range a);
Range sqrt(Range a);

}  // namespace sumsq
