#pragma once

#include <cstddef>
#include <functional>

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

/// Where a quantile lies: `share` of the way from one row's to the next larger.
struct QuantilePlace {
  std::size_t below;  // Among the kept rows.
  std::size_t above;
  double share;

  Wide between(const std::function<Wide(std::size_t)>& value_at) const {
    const Wide low = value_at(below) * (1 - share);
    const Wide sum = low + value_at(above) * share;
    return abs(sum) <= relative_error * abs(low) ? 0 : sum;
  }
};

QuantilePlace place_of_quantile(const Model& model, double probability);

}  // namespace sumsq
