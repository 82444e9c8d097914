#include "core/numeric/wide.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <numbers>
#include <optional>

#include "core/numeric/multiprecision.hpp"

namespace sumsq {

using BinaryFloat = boost::multiprecision::cpp_bin_float<256, boost::multiprecision::digit_base_2>;

namespace {

// These describe an IEEE double: the bias of its exponent, and the bits of a 64-bit word that its
// 53-bit mantissa leaves unused.
constexpr int exponent_bias = 1023;
constexpr unsigned spare_bits = 11;

}  // namespace

/// Converts between a `Wide` and the Boost type that does its arithmetic.
class Wide::Backend {
 public:
  static_assert(BinaryFloat::exponent_zero == exponent_of_zero);

  explicit Backend(const Wide& wide) {
    constexpr std::size_t limbs = sizeof wide.mantissa_ / sizeof(boost::multiprecision::limb_type);
    number.bits().resize(limbs, limbs);
    std::memcpy(number.bits().limbs(), wide.mantissa_.data(), sizeof wide.mantissa_);
    number.bits().normalize();
    number.exponent() = wide.exponent_;
    number.sign() = wide.negative_;
  }

  static Wide stored(const BinaryFloat& result) {
    Wide wide;
    // Boost's mantissa uses all 256 bits for an ordinary number. It is empty for zero, infinity and
    // NaN, so there is nothing to copy for those.
    if (result.exponent() <= BinaryFloat::max_exponent)
      std::memcpy(wide.mantissa_.data(), result.bits().limbs(), sizeof wide.mantissa_);
    wide.exponent_ = result.exponent();
    wide.negative_ = result.sign();
    return wide;
  }

  BinaryFloat number;
};

// A normal double is converted by hand, because Boost's word-by-word conversion costs more than its
// arithmetic.
Wide::Wide(double value) {
  if (std::isnormal(value)) {
    const auto bits = std::bit_cast<std::uint64_t>(std::abs(value));
    mantissa_.back() = bits << spare_bits | 1ULL << 63U;
    exponent_ = static_cast<int>(bits >> 52U) - exponent_bias;
    negative_ = value < 0;
  } else if (value != 0) {
    BinaryFloat result;
    result = value;
    *this = Backend::stored(result);
  }
}

Wide::Wide(DoubleDouble value) : Wide(value.hi) { *this += value.lo; }

Wide Wide::power_of_two(int exponent) { return ldexp(Wide(1), exponent); }

Wide ldexp(Wide a, int twos) {
  if (a.exponent_ <= BinaryFloat::max_exponent) a.exponent_ += twos;
  return a;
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
  if (is_zero()) return 0;
  if (std::abs(exponent_) < exponent_bias) {
    // The lowest bit is a sticky bit, which is set if any of the discarded bits is. So only an
    // exact tie is rounded as a tie.
    const bool has_more = (mantissa_[0] | mantissa_[1] | mantissa_[2]) != 0;
    const double size = static_cast<double>(mantissa_.back() | (has_more ? 1U : 0U)) * 0x1p-63;
    const auto twos = static_cast<std::uint64_t>(exponent_ + exponent_bias) << 52U;
    return (negative_ ? -size : size) * std::bit_cast<double>(twos);
  }
  double result = 0;
  eval_convert_to(&result, Backend(*this).number);
  return result + 0.0;  // Adding 0.0 turns −0 into 0.
}

DoubleDouble Wide::to_double_double() const {
  if (is_zero()) return {};
  const double hi = to_double();
  return {hi, (*this - hi).to_double()};
}

[[gnu::noinline]] Wide& Wide::operator+=(const Wide& other) {
  if (other.is_zero()) return *this;
  Backend sum(*this);
  eval_add(sum.number, Backend(other).number);
  return *this = Backend::stored(sum.number);
}

Wide& Wide::operator-=(const Wide& other) { return *this += -other; }

Wide operator-(const Wide& a) {
  Wide result = a;
  result.negative_ = !a.negative_;
  return result;
}

Wide operator+(const Wide& a, const Wide& b) { return Wide(a) += b; }

Wide operator-(const Wide& a, const Wide& b) { return -b += a; }

[[gnu::noinline]] Wide operator*(const Wide& a, const Wide& b) {
  BinaryFloat result;
  eval_multiply(result, Wide::Backend(a).number, Wide::Backend(b).number);
  return Wide::Backend::stored(result);
}

[[gnu::noinline]] Wide operator/(const Wide& a, const Wide& b) {
  BinaryFloat result;
  eval_divide(result, Wide::Backend(a).number, Wide::Backend(b).number);
  return Wide::Backend::stored(result);
}

std::weak_ordering operator<=>(const Wide& a, const Wide& b) {
  if (a.is_zero() && b.is_zero()) return std::weak_ordering::equivalent;
  return Wide::Backend(a).number.compare(Wide::Backend(b).number) <=> 0;
}

Wide abs(const Wide& a) { return a.negative_ ? -a : a; }

Wide floor(const Wide& a) {
  BinaryFloat result;
  eval_floor(result, Wide::Backend(a).number);
  return Wide::Backend::stored(result);
}

Wide sqrt(const Wide& a) {
  if (a.is_zero()) return a;
  // Newton's method for 1 / √a needs no division, and is much faster than Boost's bit-by-bit square
  // root.
  const int half = a.exponent_ / 2;
  const Wide near_one = ldexp(a, -2 * half);
  Wide inverse(DoubleDouble{1} / sqrt(near_one.to_double_double()));
  inverse += ldexp(inverse * (1 - near_one * square(inverse)), -1);
  const Wide root = near_one * inverse;
  return ldexp(root + ldexp(inverse * (near_one - square(root)), -1), half);
}

double log(const Wide& a) {
  const int twos = a.exponent_;
  if (twos == 0 || twos == -1) return std::log1p((a - 1).to_double());
  return std::log((a * Wide::power_of_two(-twos)).to_double()) + twos * std::numbers::ln2;
}

Wide dot(std::span<const Wide> a, std::span<const Wide> b) {
  Wide sum;
  for (std::size_t i = 0; i < a.size(); ++i) {
    if (!a[i].is_zero()) sum += a[i] * b[i];
  }
  return sum;
}

ScaledVector to_scaled_vector(std::span<const Wide> numbers) {
  std::optional<int> twos;
  for (const Wide& number : numbers) {
    if (!number.is_zero()) twos = std::max(twos, std::optional(number.exponent()));
  }
  ScaledVector result{std::vector<DoubleDouble>(numbers.size()),
                      Wide::power_of_two(twos.value_or(0))};
  for (std::size_t i = 0; i < numbers.size(); ++i)
    result.values[i] = ldexp(numbers[i], -result.unit.exponent()).to_double_double();
  return result;
}

}  // namespace sumsq
