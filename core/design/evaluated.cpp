#include "core/design/evaluated.hpp"

#include <algorithm>
#include <cmath>

#include "core/numeric/error_bound.hpp"

namespace sumsq {
namespace {

// Below this size a double-double loses precision, because its low half is a subnormal double.
constexpr double smallest_precise = 0x1p-969;

double size_of(const Evaluated& a) { return std::abs(a.value.hi); }

// Packages the result of an operation whose true value is not zero, and checks it for overflow and
// underflow. `inherited` is the part of the result's error bound that comes from its operands, in
// the units of `Evaluated::magnitude`. `operand` is the number to report on overflow.
Evaluated result_of(DoubleDouble value, double inherited, double operand) {
  const double magnitude = inherited + std::abs(value.hi);
  if (!std::isfinite(value.lo + magnitude)) throw NoValue{Undefined::out_of_range, operand};
  return {value, std::max(magnitude, smallest_precise), std::abs(value.hi) < smallest_precise};
}

}  // namespace

Evaluated exact(DoubleDouble value) { return {value, std::abs(value.hi)}; }

Evaluated negate(const Evaluated& a) { return {-a.value, a.magnitude, a.underflowed}; }

Evaluated add(const Evaluated& a, const Evaluated& b) {
  Evaluated sum{a.value + b.value, a.magnitude + b.magnitude, a.underflowed || b.underflowed};
  if (!std::isfinite(sum.magnitude)) throw NoValue{Undefined::out_of_range, a.value.hi};
  if (is_rounding_error(sum.value.hi, sum.magnitude)) sum.value = {};
  return sum;
}

Evaluated multiply(const Evaluated& a, const Evaluated& b) {
  if (size_of(a) == 0 || size_of(b) == 0) return {{}, 0, a.underflowed || b.underflowed};
  return result_of(a.value * b.value, a.magnitude * size_of(b) + b.magnitude * size_of(a),
                   a.value.hi);
}

Evaluated divide(const Evaluated& a, const Evaluated& b) {
  if (size_of(b) == 0) throw NoValue{Undefined::division_by_zero, 0};
  if (size_of(a) == 0) return {{}, 0, a.underflowed};
  const DoubleDouble quotient = a.value / b.value;
  return result_of(quotient, (a.magnitude + b.magnitude * std::abs(quotient.hi)) / size_of(b),
                   a.value.hi);
}

Evaluated natural_log(const Evaluated& a) {
  if (a.value.hi <= 0) {
    throw NoValue{a.underflowed ? Undefined::out_of_range : Undefined::log_of_non_positive,
                  a.value.hi};
  }
  const DoubleDouble value = log(a.value);
  const double magnitude = a.magnitude / size_of(a) + std::abs(value.hi);
  return {is_rounding_error(value.hi, magnitude) ? DoubleDouble{} : value, magnitude};
}

Evaluated exponential(const Evaluated& a) {
  const DoubleDouble value = exp(a.value);
  return result_of(value, value.hi * a.magnitude, a.value.hi);
}

Evaluated square_root(const Evaluated& a) {
  if (a.value.hi < 0) throw NoValue{Undefined::root_of_negative, a.value.hi};
  if (a.value.hi == 0) return {{}, 0, a.underflowed};
  const DoubleDouble value = sqrt(a.value);
  return result_of(value, a.magnitude / (2 * value.hi), a.value.hi);
}

Evaluated sine(const Evaluated& a) {
  // For a larger argument, a double cannot count the multiples of π accurately enough to reduce it.
  if (size_of(a) > 0x1p50) throw NoValue{Undefined::out_of_range, a.value.hi};
  const DoubleDouble value = sin(a.value);
  return {is_rounding_error(value.hi, a.magnitude) ? DoubleDouble{} : value, a.magnitude};
}

Evaluated power(const Evaluated& base, const Evaluated& exponent) {
  const double whole = std::nearbyint(exponent.value.hi);
  const bool is_whole = size_of(add(exponent, exact({-whole}))) == 0;
  if (is_whole && std::abs(whole) < 0x1p31) {
    Evaluated result = exact({1});
    Evaluated factor = whole < 0 ? divide(result, base) : base;
    for (auto rest = static_cast<unsigned>(std::abs(whole)); rest > 0; rest /= 2) {
      if (rest % 2 == 1) result = multiply(result, factor);
      if (rest > 1) factor = multiply(factor, factor);
    }
    return result;
  }
  if (base.value.hi < 0) throw NoValue{Undefined::root_of_negative, base.value.hi};
  if (base.value.hi == 0) return exponent.value.hi > 0 ? base : divide(exact({1}), base);
  return exponential(multiply(exponent, natural_log(base)));
}

}  // namespace sumsq
