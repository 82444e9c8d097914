// Tail probabilities, critical values and densities of the t, F, χ² and normal distributions.
#pragma once

#include "core/numeric/wide.hpp"

namespace sumsq {

/// Returns P(F > f) for the F distribution with (df1, df2) degrees of freedom. With f = t² and
/// df1 = 1, this is the two-sided p-value of t. The tail is computed directly, so it stays accurate
/// even when it is too small for a double.
Wide f_upper_tail(const Wide& f, double df1, double df2);

/// Returns the two-sided critical value t* with P(|T| < t*) = level, for 0 < level < 1.
double t_critical(double level, double df);

Wide chi_squared_upper_tail(double statistic, double df);

/// These return upper-tail critical values: the x for which P(X > x) = `tail`.
double t_beyond(double tail, double df);
double f_beyond(double tail, double df1, double df2);
double chi_squared_beyond(double tail, double df);

/// Returns exp(logarithm) as a `Wide`, which does not underflow where a double would.
Wide from_logarithm(double logarithm);

double normal_quantile(double probability);
double normal_upper_tail(double z);

double t_density(double t, double df);
double f_density(double f, double df1, double df2);
double chi_squared_density(double statistic, double df);

}  // namespace sumsq
