#pragma once

#include <array>
#include <compare>
#include <concepts>
#include <cstdint>
#include <span>
#include <vector>

#include "core/numeric/double_double.hpp"

namespace sumsq {

/// A 256-bit float whose exponent never overflows: the precision of everything after the pass over
/// the rows. Normal equations square the condition number, so they need twice the 96 bits that the
/// data are trusted to, plus a double's 53. The arithmetic is Boost.Multiprecision's. Only
/// wide.cpp includes it, which keeps the download small and the build quick.
class Wide {
 public:
  Wide() = default;
  Wide(double value);
  template <std::integral Integer>
  Wide(Integer count) : Wide(static_cast<double>(count)) {}
  explicit Wide(DoubleDouble value);

  static Wide power_of_two(int exponent);
  static Wide power_of_ten(int exponent);

  /// The nearest double, which may be 0 or infinite.
  double to_double() const;
  DoubleDouble to_double_double() const;
  bool is_zero() const { return exponent_ == exponent_of_zero; }
  /// Of the leading bit, unless the number is zero.
  int exponent() const { return exponent_; }

  Wide& operator+=(const Wide& other);
  Wide& operator-=(const Wide& other);
  friend Wide operator-(const Wide& a);
  friend Wide operator+(const Wide& a, const Wide& b);
  friend Wide operator-(const Wide& a, const Wide& b);
  friend Wide operator*(const Wide& a, const Wide& b);
  friend Wide operator/(const Wide& a, const Wide& b);
  friend std::weak_ordering operator<=>(const Wide& a, const Wide& b);
  /// a × 2^twos.
  friend Wide ldexp(Wide a, int twos);
  friend Wide abs(const Wide& a);
  friend Wide floor(const Wide& a);
  friend Wide sqrt(const Wide& a);
  /// The natural logarithm of a > 0, to a double's precision.
  friend double log(const Wide& a);
  /// Σ aᵢbᵢ over the length of `a`.
  friend Wide dot(std::span<const Wide> a, std::span<const Wide> b);

 private:
  class Backend;
  static constexpr int exponent_of_zero = 0x7FFFFE00;  // As Boost marks a zero.

  std::array<std::uint64_t, 4> mantissa_{};
  int exponent_ = exponent_of_zero;
  bool negative_ = false;
};

inline Wide square(const Wide& a) { return a * a; }

/// Numbers of any size, as double-doubles that share a unit.
struct Narrowed {
  std::vector<DoubleDouble> values;
  Wide unit;
};

/// The unit is a power of two, near the largest of them.
Narrowed narrowed(std::span<const Wide> numbers);

}  // namespace sumsq
