// The five-number summary of a model's residuals, found without sorting all of them.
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

/// The position of a quantile among sorted values. It lies the fraction `share` of the way from the
/// value in row `below` to the next larger value, which is in row `above`.
struct QuantilePlace {
  /// `below` and `above` are indexes among the rows of the fit.
  std::size_t below;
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
