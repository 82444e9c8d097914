// `Wide`, the 256-bit floating-point type in which the normal equations are solved and the
// statistics are computed.
#pragma once

#include <array>
#include <compare>
#include <concepts>
#include <cstdint>
#include <span>
#include <vector>

#include "core/numeric/double_double.hpp"

namespace sumsq {

/// A 256-bit float with an exponent so wide that it never overflows. Everything after the pass over
/// the rows is computed in this type.
///
/// The normal equations square the condition number, so they need twice the 96 bits to which the
/// data are trusted, plus the 53 bits of a double result. The arithmetic is Boost.Multiprecision's.
/// Only wide.cpp includes that library, which keeps the download small and the build quick.
class Wide {
 public:
  Wide() = default;
  Wide(double value);
  template <std::integral Integer>
  Wide(Integer count) : Wide(static_cast<double>(count)) {}
  explicit Wide(DoubleDouble value);

  static Wide power_of_two(int exponent);
  static Wide power_of_ten(int exponent);

  /// Returns the nearest double, which is 0 on underflow and infinite on overflow.
  double to_double() const;
  DoubleDouble to_double_double() const;
  bool is_zero() const { return exponent_ == exponent_of_zero; }
  /// Returns the binary exponent, ⌊log₂|x|⌋. The result is meaningless for zero.
  int exponent() const { return exponent_; }

  Wide& operator+=(const Wide& other);
  Wide& operator-=(const Wide& other);
  friend Wide operator-(const Wide& a);
  friend Wide operator+(const Wide& a, const Wide& b);
  friend Wide operator-(const Wide& a, const Wide& b);
  friend Wide operator*(const Wide& a, const Wide& b);
  friend Wide operator/(const Wide& a, const Wide& b);
  friend std::weak_ordering operator<=>(const Wide& a, const Wide& b);
  /// Returns a × 2^twos.
  friend Wide ldexp(Wide a, int twos);
  friend Wide abs(const Wide& a);
  friend Wide floor(const Wide& a);
  friend Wide sqrt(const Wide& a);
  /// Returns the natural logarithm of a > 0, to the precision of a double.
  friend double log(const Wide& a);
  /// Returns the dot product Σ aᵢbᵢ. If `b` is longer than `a`, its extra entries are ignored.
  friend Wide dot(std::span<const Wide> a, std::span<const Wide> b);

 private:
  class Backend;
  /// The special exponent by which Boost marks a zero.
  static constexpr int exponent_of_zero = 0x7FFFFE00;

  std::array<std::uint64_t, 4> mantissa_{};
  int exponent_ = exponent_of_zero;
  bool negative_ = false;
};

inline Wide square(const Wide& a) { return a * a; }

/// A vector of `Wide` numbers converted to double-doubles with a common scale factor, so that none
/// overflows. Number i is values[i] × unit.
struct ScaledVector {
  std::vector<DoubleDouble> values;
  Wide unit;
};

/// Converts `numbers` to double-doubles with a common unit, which is a power of two near the
/// largest absolute value.
ScaledVector to_scaled_vector(std::span<const Wide> numbers);

}  // namespace sumsq
