#include "core/numeric/double_double.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>

namespace sumsq {
namespace {

constexpr DoubleDouble ln2{std::numbers::ln2, 0x1.abc9e3b39803fp-56};

DoubleDouble times_power_of_two(DoubleDouble a, int exponent) {
  return {std::ldexp(a.hi, exponent), std::ldexp(a.lo, exponent)};
}

// e^r − 1 for |r| ≤ ln 2 / 2: Taylor's series at r / 64, then six doublings.
DoubleDouble exp_minus_one(DoubleDouble r) {
  constexpr std::size_t terms = 11;
  static const auto inverse_factorials = [] {
    std::array<DoubleDouble, terms + 1> table{DoubleDouble{1}};
    double factorial = 1;
    for (std::size_t k = 1; k <= terms; ++k) {
      factorial *= static_cast<double>(k);
      table[k] = DoubleDouble{1} / DoubleDouble{factorial};
    }
    return table;
  }();
  const DoubleDouble small{r.hi / 64, r.lo / 64};
  DoubleDouble sum;
  for (std::size_t k = terms; k >= 1; --k) sum = (sum + inverse_factorials[k]) * small;
  for (int doubling = 0; doubling < 6; ++doubling) sum = sum * (sum + DoubleDouble{2});
  return sum;
}

}  // namespace

DoubleDouble sin(DoubleDouble a) {
  const double half_turns = std::nearbyint(a.hi / pi.hi);
  const DoubleDouble rest = a - pi * DoubleDouble{half_turns};
  // Taylor's series. At π / 2, the last term is below 10^-34.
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
  if (std::abs(a.hi) > 750) return {std::exp(a.hi)};
  const double twos = std::nearbyint(a.hi / ln2.hi);
  const DoubleDouble reduced = a - ln2 * DoubleDouble{twos};
  return times_power_of_two(exp_minus_one(reduced) + DoubleDouble{1}, static_cast<int>(twos));
}

DoubleDouble log(DoubleDouble a) {
  // One Newton step doubles the digits of the double's logarithm, taken near 1 where it is best.
  int twos = 0;
  std::frexp(a.hi / std::numbers::sqrt2, &twos);
  const DoubleDouble near_one = times_power_of_two(a, -twos);
  const DoubleDouble guess{std::log(near_one.hi)};
  const DoubleDouble correction = (near_one - DoubleDouble{1}) + near_one * exp_minus_one(-guess);
  return guess + correction + ln2 * DoubleDouble{static_cast<double>(twos)};
}

}  // namespace sumsq
