#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

// Tests of the assumptions. Each takes the residuals as `InfluenceAnalysis::scaled_residuals`, and
// treats a row with a frequency as that many rows.
namespace sumsq {

/// Koenker's studentized form: n R² from regressing the squared residuals on the predictors and a
/// constant, against chi-squared.
struct BreuschPagan {
  Figure statistic = Reason::absent;
  std::size_t df = 0;
  Figure p = Reason::absent;
  std::optional<double> log10_p;
  Figure r_squared = Reason::absent;
};

/// In the order of the rows.
struct DurbinWatson {
  Figure statistic = Reason::absent;
};

/// Royston's (1995) approximation, for 3 to 5,000 observations. W is the squared correlation of the
/// ordered residuals with his scores.
struct ShapiroWilk {
  Figure statistic = Reason::absent;
  Figure p = Reason::absent;
  std::optional<double> log10_p;
  Figure correlation = Reason::absent;
};

BreuschPagan breusch_pagan(const Model& model);
DurbinWatson durbin_watson(const Model& model, std::span<const double> residuals);
ShapiroWilk shapiro_wilk(const Model& model, std::span<const double> residuals);

}  // namespace sumsq
