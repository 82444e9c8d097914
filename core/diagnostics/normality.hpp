#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// Royston's (1995) approximation, for 3 to 5,000 observations. W is the squared correlation of the
/// ordered residuals with his scores.
struct ShapiroWilk {
  Figure statistic = Reason::absent;
  Figure p = Reason::absent;
  std::optional<double> log10_p;
  Figure correlation = Reason::absent;
};

/// `residuals` are `InfluenceAnalysis::scaled_residuals`. A row with a frequency is that many rows.
ShapiroWilk shapiro_wilk(const Model& model, std::span<const double> residuals);

}  // namespace sumsq
