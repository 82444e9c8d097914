#pragma once

#include <functional>

#include "core/inference/report.hpp"
#include "core/simulation/run.hpp"

namespace sumsq {

/// A statistic's spread and middle interval, and the test's p. What does not apply is `absent`.
struct Spread {
  Figure std_error = Reason::absent;
  Figure lower = Reason::absent;
  Figure upper = Reason::absent;
  Figure p = Reason::absent;
};

/// What the formulas say of the very distribution that is simulated.
struct Theory {
  Spread spread;
  /// Empty where no textbook formula gives it.
  std::function<double(double)> density;
};

Theory theory_of(const Run& run, const Report& report, const QuantityId& statistic);

}  // namespace sumsq
