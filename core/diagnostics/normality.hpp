// The Shapiro-Wilk test that the errors are normally distributed.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// The Shapiro-Wilk test by Royston's (1995) approximation, which covers 3 to 5,000 observations.
/// The statistic W is the squared correlation between the sorted residuals and Royston's
/// coefficients.
struct ShapiroWilk {
  Figure statistic = Reason::absent;
  Figure p = Reason::absent;
  std::optional<double> log10_p;
  Figure correlation = Reason::absent;
};

/// Tests the residuals for normality. `residuals` must be `InfluenceAnalysis::scaled_residuals`. A
/// row with a frequency weight of m counts as m observations.
ShapiroWilk shapiro_wilk(const Model& model, std::span<const double> residuals);

}  // namespace sumsq
