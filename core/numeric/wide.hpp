#pragma once

#include <boost/multiprecision/cpp_bin_float.hpp>
#include <compare>
#include <concepts>
#include <span>

#include "core/numeric/double_double.hpp"

namespace sumsq {

/// A 256-bit float whose exponent never overflows: the precision of everything after the pass over
/// the rows. Normal equations square the condition number, so they need twice the 96 bits that the
/// data are trusted to, plus a double's 53. Operations are out of line to keep the download small.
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
  bool is_zero() const;

  Wide& operator+=(const Wide& other);
  Wide& operator-=(const Wide& other);
  friend Wide operator-(const Wide& a);
  friend Wide operator+(const Wide& a, const Wide& b);
  friend Wide operator-(const Wide& a, const Wide& b);
  friend Wide operator*(const Wide& a, const Wide& b);
  friend Wide operator/(const Wide& a, const Wide& b);
  friend std::weak_ordering operator<=>(const Wide& a, const Wide& b);
  friend Wide abs(const Wide& a);
  friend Wide floor(const Wide& a);
  friend Wide sqrt(const Wide& a);
  /// The natural logarithm of a > 0, to a double's precision.
  friend double log(const Wide& a);
  /// Σ aᵢbᵢ over the length of `a`.
  friend Wide dot(std::span<const Wide> a, std::span<const Wide> b);

 private:
  using Backend = boost::multiprecision::cpp_bin_float<256, boost::multiprecision::digit_base_2>;
  Backend value_;
};

inline Wide square(const Wide& a) { return a * a; }

}  // namespace sumsq
