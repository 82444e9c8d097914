// Double-double arithmetic (about 32 significant digits), which is used for all the work that is
// done once per row.
#pragma once

#include <numbers>
#include <type_traits>

namespace sumsq {

/// A number stored as the unevaluated sum hi + lo of two doubles, which gives about 32 digits.
/// `Real` is `double`, or a SIMD vector of doubles.
///
/// The algorithms are Dekker's (1971) and Knuth's. They are written out here because they must
/// inline into branch-free loops that vectorise, which Boost's cpp_double_double does not.
template <class Real>
struct Doubled {
  Real hi{};
  Real lo{};
};

using DoubleDouble = Doubled<double>;

/// Returns a + b exactly, as the rounded sum and its rounding error.
template <class Real>
Doubled<Real> two_sum(Real a, std::type_identity_t<Real> b) {
  const Real sum = a + b;
  const Real b_part = sum - a;
  return {sum, (a - (sum - b_part)) + (b - b_part)};
}

/// Returns a + b exactly, with fewer operations than `two_sum`. It requires |a| ≥ |b|.
template <class Real>
Doubled<Real> ordered_two_sum(Real a, Real b) {
  const Real sum = a + b;
  return {sum, b - (sum - a)};
}

/// Returns a × b exactly, for operands below 2^996. It uses Dekker's splitting because WebAssembly
/// has no fused multiply-add.
template <class Real>
Doubled<Real> two_product(Real a, Real b) {
  constexpr double splitter = 0x1p27 + 1;
  const Real a_scaled = a * splitter;
  const Real a_top = a_scaled - (a_scaled - a);
  const Real a_rest = a - a_top;
  const Real b_scaled = b * splitter;
  const Real b_top = b_scaled - (b_scaled - b);
  const Real b_rest = b - b_top;
  const Real product = a * b;
  return {product, ((a_top * b_top - product) + a_top * b_rest + a_rest * b_top) + a_rest * b_rest};
}

inline DoubleDouble operator-(DoubleDouble a) { return {-a.hi, -a.lo}; }

/// The absolute error of the sum is at most 2^-104 × (|a| + |b|).
template <class Real>
Doubled<Real> operator+(Doubled<Real> a, Doubled<Real> b) {
  const Doubled<Real> sum = two_sum(a.hi, b.hi);
  return two_sum(sum.hi, sum.lo + (a.lo + b.lo));
}

inline DoubleDouble operator-(DoubleDouble a, DoubleDouble b) { return a + -b; }

template <class Real>
Doubled<Real> operator*(Doubled<Real> a, Doubled<Real> b) {
  const Doubled<Real> product = two_product(a.hi, b.hi);
  return ordered_two_sum(product.hi, product.lo + (a.hi * b.lo + a.lo * b.hi));
}

inline DoubleDouble operator/(DoubleDouble a, DoubleDouble b) {
  const double first = a.hi / b.hi;
  return ordered_two_sum(first, (a - b * DoubleDouble{first}).hi / b.hi);
}

inline constexpr DoubleDouble pi{std::numbers::pi, 0x1.1a62633145c07p-53};

/// The absolute error is within 2^-102 × (1 + |a|).
DoubleDouble sin(DoubleDouble a);

/// The argument must not be negative.
DoubleDouble sqrt(DoubleDouble a);

/// The relative error is within 2^-102 × (1 + |a|). The result overflows to infinity and underflows
/// to 0.
DoubleDouble exp(DoubleDouble a);

/// The argument must be positive. The absolute error is within 2^-102 × (1 + |log a|).
DoubleDouble log(DoubleDouble a);

}  // namespace sumsq
