#include "core/steps/fraction.hpp"

#include <cmath>

namespace sumsq {
namespace {

constexpr double largest_denominator = 99'999;
constexpr double largest_numerator = 9'999'999;
constexpr double agreement = 1e-24;
// A fraction whose denominator divides 10,000 is a decimal with at most four places, such as 3/8 =
// 0.375.
constexpr double short_decimal = 10'000;

}  // namespace

std::optional<Fraction> short_fraction(const Wide& value) {
  const double target = std::abs(value.to_double());
  Fraction before{0, 1};
  Fraction last{1, 0};
  // The candidates are the convergents of the value's continued fraction, tried until one equals
  // the value as a double.
  for (double rest = target; true; rest = 1 / (rest - std::floor(rest))) {
    const Fraction next{std::floor(rest) * last.numerator + before.numerator,
                        std::floor(rest) * last.denominator + before.denominator};
    const bool is_short =
        next.numerator <= largest_numerator && next.denominator <= largest_denominator;
    if (!is_short) return std::nullopt;
    before = last;
    last = next;
    if (last.numerator / last.denominator == target) break;
  }
  if (std::fmod(short_decimal, last.denominator) == 0) return std::nullopt;
  if (abs(abs(value) * last.denominator - last.numerator) > agreement * last.numerator) {
    return std::nullopt;
  }
  return Fraction{value < 0 ? -last.numerator : last.numerator, last.denominator};
}

}  // namespace sumsq
