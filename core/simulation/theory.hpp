// The theoretical sampling distribution of a statistic, for comparison with the simulated one.
#pragma once

#include <functional>

#include "core/inference/report.hpp"
#include "core/simulation/run.hpp"

namespace sumsq {

/// A statistic's standard error, central interval and p-value. A field that does not apply is
/// `absent`.
struct Spread {
  Figure std_error = Reason::absent;
  Figure lower = Reason::absent;
  Figure upper = Reason::absent;
  Figure p = Reason::absent;
};

/// What classical theory predicts for the distribution that is being simulated.
struct Theory {
  Spread spread;
  /// The probability density function. It is empty if no textbook formula gives it.
  std::function<double(double)> density;
};

Theory theory_of(const Run& run, const Report& report, const QuantityId& statistic);

}  // namespace sumsq
