#pragma once

#include <cstddef>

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

/// Where a quantile of the residuals lies: `share` of the way from one row's to the next larger.
struct QuantilePlace {
  std::size_t below;  // Among the kept rows.
  std::size_t above;
  double share;
};

QuantilePlace place_of_quantile(const Model& model, double probability);

}  // namespace sumsq
