#pragma once

#include "core/numeric/wide.hpp"

namespace sumsq {

/// P(F > f) for F on (df1, df2) degrees of freedom; with f = t² and df1 = 1, the two-sided p of t.
/// The tail is computed directly, and keeps its digits below the smallest double.
Wide f_upper_tail(const Wide& f, double df1, double df2);

/// The t* with P(|T| < t*) = level, for 0 < level < 1.
double t_critical(double level, double df);

Wide chi_squared_upper_tail(double statistic, double df);

/// The values that have `tail` of their distribution above them.
double t_beyond(double tail, double df);
double f_beyond(double tail, double df1, double df2);
double chi_squared_beyond(double tail, double df);

/// e to this power, however small.
Wide from_logarithm(double logarithm);

double normal_quantile(double probability);
double normal_upper_tail(double z);

double t_density(double t, double df);
double f_density(double f, double df1, double df2);
double chi_squared_density(double statistic, double df);

}  // namespace sumsq
