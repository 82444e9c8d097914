// Measures of each observation's influence on a fit: leverage, standardized and studentized
// residuals, Cook's distance, DFFITS and DFBETAS.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "core/fit/combinations.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// The influence measures of each row of the fit, defined as in R. NaN marks an undefined value.
/// With frequency weights, a measure refers to a single one of the row's observations.
struct Influence {
  std::vector<double> leverage;
  /// The standardized residual √w e / (s √(1 − h)), where w is the weight and h is the leverage.
  std::vector<double> standardized;
  /// The studentized (deleted) residual, which is the standardized residual with s estimated from
  /// the other observations.
  std::vector<double> studentized;
  std::vector<double> cooks_distance;
  std::vector<double> dffits;
};

struct InfluenceAnalysis {
  Influence rows;
  /// The residuals scaled as √w e / √SSE, so that their squares add up to 1.
  std::vector<double> scaled_residuals;
  /// PRESS, the sum of the squared leave-one-out prediction errors: Σ w (e / (1 − h))².
  Figure press;
};

InfluenceAnalysis measure_influence(const Model& model);

/// Computes DFBETAS for every estimated coefficient or, if `only` is given, for the coefficient at
/// that position in the basis. The values are computed on demand, because there are as many as the
/// design matrix has entries.
class Dfbetas {
 public:
  Dfbetas(const Model& model, const Influence& influence, std::optional<std::size_t> only = {});

  /// `each_row` calls `visit(index, values)` with the DFBETAS of each row of the fit from `first`
  /// up to, but not including, `end`.
  using Visit = std::function<void(std::size_t, std::span<const double>)>;
  void each_row(std::size_t first, std::size_t end, const Visit& visit) const;

 private:
  const Model& model_;
  const Influence& influence_;
  Combinations sensitivities_;
  std::vector<double> units_;
};

/// Returns the number (from 1) of the row whose removal would change the fit most, by Cook's
/// distance. Returns 0 if no row's removal would change the fit.
std::size_t most_influential_row(const Model& model, const Influence& influence);

/// Returns the reason why an influence measure is undefined (NaN) for a row with this leverage.
Reason influence_reason(const Model& model, double leverage);

}  // namespace sumsq
