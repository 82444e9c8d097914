#include "core/numeric/double_double.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace sumsq {
namespace {

constexpr DoubleDouble ln2{std::numbers::ln2, 0x1.abc9e3b39803fp-56};

DoubleDouble times_power_of_two(DoubleDouble a, int exponent) {
  return {std::ldexp(a.hi, exponent), std::ldexp(a.lo, exponent)};
}

// Returns e^r − 1 for |r| ≤ ln 2 / 2. It looks up the value at the nearest multiple of 1/4096, and
// covers the remaining distance with a short Taylor series.
DoubleDouble exp_minus_one(DoubleDouble r) {
  constexpr int steps = 4096;
  static std::array<DoubleDouble, steps> table{};
  const double step = std::nearbyint(r.hi * steps);
  DoubleDouble& known = table.at(static_cast<int>(step) + steps / 2);
  const DoubleDouble near{step / steps};
  if (known.hi == 0 && step != 0) {
    for (int k = 24; k > 0; --k) known = (known + DoubleDouble{1}) * near / DoubleDouble{1.0 * k};
  }
  constexpr DoubleDouble sixth{1.0 / 6, 0x1.5555555555555p-57};
  const DoubleDouble s = r - near;
  const DoubleDouble squared = s * s;
  const double tail = s.hi * (1.0 / 24 + s.hi * (1.0 / 120 + s.hi * (1.0 / 720 + s.hi / 5040)));
  const DoubleDouble rest = s + squared * (DoubleDouble{0.5} + s * (sixth + DoubleDouble{tail}));
  return known + (rest + known * rest);
}

}  // namespace

DoubleDouble sin(DoubleDouble a) {
  const double half_turns = std::nearbyint(a.hi / pi.hi);
  const DoubleDouble rest = a - pi * DoubleDouble{half_turns};
  // This sums the Taylor series of the sine by Horner's rule. At the largest reduced argument,
  // π / 2, the last term is below 10^-34.
  DoubleDouble sum{1};
  for (int k = 36; k > 0; k -= 2)
    sum = DoubleDouble{1} - sum * rest * rest / DoubleDouble{k * (k + 1.0)};
  return std::fmod(half_turns, 2) == 0 ? sum * rest : -(sum * rest);
}

DoubleDouble sqrt(DoubleDouble a) {
  if (a.hi == 0) return {};
  const double root = std::sqrt(a.hi);
  return ordered_two_sum(root, (a - two_product(root, root)).hi / (2 * root));
}

DoubleDouble exp(DoubleDouble a) {
  if (!(std::abs(a.hi) <= 750)) return {std::exp(a.hi)};
  const double twos = std::nearbyint(a.hi / ln2.hi);
  const DoubleDouble reduced = a - ln2 * DoubleDouble{twos};
  return times_power_of_two(exp_minus_one(reduced) + DoubleDouble{1}, static_cast<int>(twos));
}

DoubleDouble log(DoubleDouble a) {
  if (!(a.hi > 0) || std::isinf(a.hi)) return {std::log(a.hi)};
  // We start from the double-precision logarithm, and one Newton step doubles its correct digits.
  // The argument is first scaled to be near 1, where that starting value is most accurate.
  int twos = 0;
  std::frexp(a.hi / std::numbers::sqrt2, &twos);
  const DoubleDouble near_one = times_power_of_two(a, -twos);
  const DoubleDouble guess{std::log(near_one.hi)};
  const DoubleDouble correction = (near_one - DoubleDouble{1}) + near_one * exp_minus_one(-guess);
  return guess + correction + ln2 * DoubleDouble{static_cast<double>(twos)};
}

}  // namespace sumsq
