#include "core/given/range.hpp"

#include <algorithm>
#include <cmath>

namespace sumsq {

Range Range::widened(double share) const {
  return {least * (least < 0 ? 1 + share : 1 - share), most * (most > 0 ? 1 + share : 1 - share)};
}

Range common(Range a, Range b) {
  // With the arguments in this order, std::max and std::min ignore a bound of `b` that is NaN.
  return {std::max(a.least, b.least), std::min(a.most, b.most)};
}

Range operator-(Range a) { return {-a.most, -a.least}; }

Range operator+(Range a, Range b) { return Range{a.least + b.least, a.most + b.most}.widened(); }

Range operator-(Range a, Range b) { return a + -b; }

Range operator*(Range a, Range b) {
  const auto times = [](double x, double y) { return x == 0 || y == 0 ? 0 : x * y; };
  const auto [least, most] = std::minmax({times(a.least, b.least), times(a.least, b.most),
                                          times(a.most, b.least), times(a.most, b.most)});
  return Range{least, most}.widened();
}

Range operator/(Range a, Range b) {
  if (b.holds(0) && (a.holds(0) || (b.least < 0) == (b.most > 0))) return {};
  if (b.least < 0) return -a / -b;
  return a * Range{1 / b.most, b.least == 0 ? Range::endless : 1 / b.least};
}

Range abs(Range a) { return {std::max({a.least, -a.most, 0.0}), std::max(-a.least, a.most)}; }

Range sqrt(Range a) {
  return Range{std::sqrt(std::max(a.least, 0.0)), std::sqrt(std::max(a.most, 0.0))}.widened();
}

}  // namespace sumsq
