#include "core/numeric/wide.hpp"

#include <cmath>
#include <cstdlib>
#include <numbers>

namespace sumsq {

Wide::Wide(double value) { value_ = value; }

Wide::Wide(DoubleDouble value) : Wide(value.hi) { *this += value.lo; }

Wide Wide::power_of_two(int exponent) {
  Wide result = 1;
  eval_ldexp(result.value_, result.value_, exponent);
  return result;
}

Wide Wide::power_of_ten(int exponent) {
  Wide result = 1;
  Wide factor = 10;
  for (int rest = std::abs(exponent); rest > 0; rest /= 2) {
    if (rest % 2 == 1) result = result * factor;
    factor = square(factor);
  }
  return exponent < 0 ? 1 / result : result;
}

double Wide::to_double() const {
  double result = 0;
  eval_convert_to(&result, value_);
  return result + 0.0;  // Turns −0 into 0.
}

DoubleDouble Wide::to_double_double() const {
  const double hi = to_double();
  return {hi, (*this - hi).to_double()};
}

bool Wide::is_zero() const { return eval_is_zero(value_); }

[[gnu::noinline]] Wide& Wide::operator+=(const Wide& other) {
  eval_add(value_, other.value_);
  return *this;
}

Wide& Wide::operator-=(const Wide& other) { return *this += -other; }

Wide operator-(const Wide& a) {
  Wide result = a;
  result.value_.negate();
  return result;
}

Wide operator+(const Wide& a, const Wide& b) { return Wide(a) += b; }

Wide operator-(const Wide& a, const Wide& b) { return -b += a; }

[[gnu::noinline]] Wide operator*(const Wide& a, const Wide& b) {
  Wide result;
  eval_multiply(result.value_, a.value_, b.value_);
  return result;
}

[[gnu::noinline]] Wide operator/(const Wide& a, const Wide& b) {
  Wide result;
  eval_divide(result.value_, a.value_, b.value_);
  return result;
}

std::weak_ordering operator<=>(const Wide& a, const Wide& b) {
  if (a.is_zero() && b.is_zero()) return std::weak_ordering::equivalent;
  return a.value_.compare(b.value_) <=> 0;
}

Wide abs(const Wide& a) { return a.value_.sign() ? -a : a; }

Wide floor(const Wide& a) {
  Wide result;
  eval_floor(result.value_, a.value_);
  return result;
}

Wide sqrt(const Wide& a) {
  if (a.is_zero()) return a;
  // Newton's method from a double is much quicker than Boost's bit-by-bit root.
  const int half = a.value_.exponent() / 2;
  const double near_one = (a * Wide::power_of_two(-2 * half)).to_double();
  Wide root = std::sqrt(near_one) * Wide::power_of_two(half);
  for (int step = 0; step < 3; ++step) root = (root + a / root) * 0.5;
  return root;
}

double log(const Wide& a) {
  const int twos = a.value_.exponent();
  if (twos == 0 || twos == -1) return std::log1p((a - 1).to_double());
  return std::log((a * Wide::power_of_two(-twos)).to_double()) + twos * std::numbers::ln2;
}

Wide dot(std::span<const Wide> a, std::span<const Wide> b) {
  Wide sum;
  for (std::size_t i = 0; i < a.size(); ++i) sum += a[i] * b[i];
  return sum;
}

}  // namespace sumsq
