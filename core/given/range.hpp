#pragma once

#include <limits>

// Interval arithmetic. Every result is rounded outwards, so it holds all that it should.
namespace sumsq {

struct Range {
  static constexpr double endless = std::numeric_limits<double>::infinity();

  double least = -endless;
  double most = endless;

  bool empty() const { return least > most; }
  bool holds(double value) const { return least <= value && value <= most; }
  Range widened(double share = 1e-15) const;
};

Range common(Range a, Range b);
Range operator-(Range a);
Range operator+(Range a, Range b);
Range operator-(Range a, Range b);
Range operator*(Range a, Range b);
/// Every x for which x × b can be a.
Range operator/(Range a, Range b);
Range abs(Range a);
Range sqrt(Range a);

}  // namespace sumsq
