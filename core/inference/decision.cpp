#include "core/inference/decision.hpp"

#include "core/inference/significance.hpp"
#include "core/numeric/distributions.hpp"

namespace sumsq {
namespace {

double critical_value(const Decision& test, double level) {
  const auto df = static_cast<double>(test.df);
  if (test.law == Law::f) return f_beyond(1 - level, df, static_cast<double>(test.df2));
  if (test.law == Law::chi_squared) return chi_squared_beyond(1 - level, df);
  if (test.alternative == Alternative::two_sided) return t_critical(level, df);
  return t_beyond(1 - level, df) * (test.alternative == Alternative::less ? -1 : 1);
}

Wide tail_probability(const Decision& test) {
  const Wide& value = test.statistic.value();
  const auto df = static_cast<double>(test.df);
  if (test.law == Law::f) return f_upper_tail(value, df, static_cast<double>(test.df2));
  if (test.law == Law::chi_squared) return chi_squared_upper_tail(value.to_double(), df);
  Wide both = f_upper_tail(square(value), 1, df);
  if (test.alternative == Alternative::two_sided) return both;
  return (value > 0) == (test.alternative == Alternative::greater) ? both / 2 : 1 - both / 2;
}

}  // namespace

Decision decided(Decision test, double level) {
  test.critical = test.p = test.statistic;
  if (test.df == 0 || (test.law == Law::f && test.df2 == 0)) return test;
  test.critical = Wide(critical_value(test, level));
  if (!test.statistic.defined()) return test;
  test.p = Figure::probability(tail_probability(test));
  test.log10_p = log10_of(test.p);
  test.rejects = test.p.value() < 1 - level;
  return test;
}

}  // namespace sumsq
