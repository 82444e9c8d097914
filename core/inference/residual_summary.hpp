#pragma once

#include <vector>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// The five-number summary of the residuals, with quartiles interpolated as R does by default.
struct ResidualSummary {
  Figure min;
  Figure first_quartile;
  Figure median;
  Figure third_quartile;
  Figure max;
};

ResidualSummary summarize_residuals(const Model& model);

}  // namespace sumsq
