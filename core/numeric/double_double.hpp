#pragma once

#include <numbers>

namespace sumsq {

/// A number held as the sum of two doubles, good to about 32 digits: the precision of all per-row
/// work. The algorithms are Dekker's (1971) and Knuth's. They are written out because they must
/// inline into branch-free loops that vectorise, which Boost's cpp_double_double does not.
struct DoubleDouble {
  double hi = 0;
  double lo = 0;
};

/// a + b exactly.
inline DoubleDouble two_sum(double a, double b) {
  const double sum = a + b;
  const double b_part = sum - a;
  return {sum, (a - (sum - b_part)) + (b - b_part)};
}

/// a + b exactly, given |a| ≥ |b|.
inline DoubleDouble ordered_two_sum(double a, double b) {
  const double sum = a + b;
  return {sum, b - (sum - a)};
}

/// a × b exactly, for operands below 2^996. WebAssembly has no fused multiply-add.
inline DoubleDouble two_product(double a, double b) {
  constexpr double splitter = 0x1p27 + 1;
  const double a_scaled = a * splitter;
  const double a_top = a_scaled - (a_scaled - a);
  const double a_rest = a - a_top;
  const double b_scaled = b * splitter;
  const double b_top = b_scaled - (b_scaled - b);
  const double b_rest = b - b_top;
  const double product = a * b;
  return {product, ((a_top * b_top - product) + a_top * b_rest + a_rest * b_top) + a_rest * b_rest};
}

inline DoubleDouble operator-(DoubleDouble a) { return {-a.hi, -a.lo}; }

/// The error is within 2^-104 of |a| + |b|.
inline DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
  const DoubleDouble sum = two_sum(a.hi, b.hi);
  return two_sum(sum.hi, sum.lo + (a.lo + b.lo));
}

inline DoubleDouble operator-(DoubleDouble a, DoubleDouble b) { return a + -b; }

inline DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
  const DoubleDouble product = two_product(a.hi, b.hi);
  return ordered_two_sum(product.hi, product.lo + (a.hi * b.lo + a.lo * b.hi));
}

inline DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
  const double first = a.hi / b.hi;
  return ordered_two_sum(first, (a - b * DoubleDouble{first}).hi / b.hi);
}

inline constexpr DoubleDouble pi{std::numbers::pi, 0x1.1a62633145c07p-53};

/// The absolute error is within 2^-102 × (1 + |a|).
DoubleDouble sin(DoubleDouble a);

/// For a ≥ 0.
DoubleDouble sqrt(DoubleDouble a);

/// The relative error is within 2^-102 × (1 + |a|). Overflows to infinity and underflows to 0.
DoubleDouble exp(DoubleDouble a);

/// For a > 0. The absolute error is within 2^-102 × (1 + |log a|).
DoubleDouble log(DoubleDouble a);

}  // namespace sumsq
