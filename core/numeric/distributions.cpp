#include "core/numeric/distributions.hpp"

#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/erf.hpp>
#include <boost/math/special_functions/gamma.hpp>
#include <boost/math/tools/fraction.hpp>
#include <cmath>
#include <numbers>
#include <utility>

namespace sumsq {
namespace {

// A tail probability below this is close to underflow in a double, so it is computed through its
// logarithm.
constexpr double smallest_direct_tail = 1e-290;

// Generates the terms of the continued fraction 1 + d₁/(1 + d₂/(1 + …)) for the incomplete beta
// function (DLMF 8.17.22).
struct BetaFraction {
  using result_type = std::pair<double, double>;
  double a;
  double b;
  double x;
  int index = -1;

  result_type operator()() {
    ++index;
    const double m = std::floor(index / 2.0);
    const double top = index % 2 == 0 ? m * (b - m) : -(a + m) * (a + b + m);
    return {index == 0 ? 0 : top * x / ((a + index - 1) * (a + index)), 1};
  }
};

// Returns the regularised incomplete beta function I_x(a, b) far out in its lower tail. It works
// with logarithms to avoid underflow.
Wide far_tail(double a, double b, const Wide& x, const Wide& one_minus_x) {
  BetaFraction fraction{a, b, x.to_double()};
  const double log_beta = std::lgamma(a) + std::lgamma(b) - std::lgamma(a + b);
  const double logarithm = a * log(x) + b * log(one_minus_x) - log_beta -
                           std::log(a * boost::math::tools::continued_fraction_b(fraction, 1e-16));
  return from_logarithm(logarithm);
}

}  // namespace

Wide from_logarithm(double logarithm) {
  const double twos = std::floor(logarithm / std::numbers::ln2);
  return std::exp(logarithm - twos * std::numbers::ln2) *
         Wide::power_of_two(static_cast<int>(std::max(twos, -2e9)));
}

Wide f_upper_tail(const Wide& f, double df1, double df2) {
  const Wide whole = df2 + df1 * f;
  const Wide x = df2 / whole;
  const Wide one_minus_x = df1 * f / whole;
  // Boost is given the smaller of x and 1 − x, because a value near 1 loses its information when it
  // is rounded to a double.
  const double tail = x < 0.5 ? boost::math::ibeta(df2 / 2, df1 / 2, x.to_double())
                              : boost::math::ibetac(df1 / 2, df2 / 2, one_minus_x.to_double());
  if (tail >= smallest_direct_tail && x >= smallest_direct_tail) return tail;
  return far_tail(df2 / 2, df1 / 2, x, one_minus_x);
}

double t_critical(double level, double df) { return t_beyond((1 - level) / 2, df); }

double t_beyond(double tail, double df) {
  return quantile(complement(boost::math::students_t(df), tail));
}

double f_beyond(double tail, double df1, double df2) {
  return quantile(complement(boost::math::fisher_f(df1, df2), tail));
}

double chi_squared_beyond(double tail, double df) {
  return quantile(complement(boost::math::chi_squared(df), tail));
}

Wide chi_squared_upper_tail(double statistic, double df) {
  const double a = df / 2;
  const double x = statistic / 2;
  if (const double tail = boost::math::gamma_q(a, x); tail >= smallest_direct_tail) return tail;
  // The tail is too small for a double, so we use the asymptotic series DLMF 8.11.2, whose terms
  // shrink quickly for such a large statistic.
  double series = 1;
  double term = 1;
  for (int k = 1; std::abs(term) > 1e-17; ++k) series += term *= (a - k) / x;
  return from_logarithm((a - 1) * std::log(x) - x - std::lgamma(a) + std::log(series));
}

double normal_quantile(double probability) {
  return -std::numbers::sqrt2 * boost::math::erfc_inv(2 * probability);
}

double normal_upper_tail(double z) { return std::erfc(z / std::numbers::sqrt2) / 2; }

double t_density(double t, double df) { return pdf(boost::math::students_t(df), t); }

double f_density(double f, double df1, double df2) {
  return pdf(boost::math::fisher_f(df1, df2), f);
}

double chi_squared_density(double statistic, double df) {
  return pdf(boost::math::chi_squared(df), statistic);
}

}  // namespace sumsq
