#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "core/fit/combinations.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// R's measures for each kept row, with NaN where one is undefined. With frequencies, each is for
/// one of the row's observations.
struct Influence {
  std::vector<double> leverage;
  std::vector<double> standardized;  // √w e / (s √(1 − h))
  std::vector<double> studentized;   // The same, with s from the other rows.
  std::vector<double> cooks_distance;
  std::vector<double> dffits;
};

struct InfluenceAnalysis {
  Influence rows;
  std::vector<double> scaled_residuals;  // √w e / √SSE, so that their squares add up to 1.
  Figure press;                          // Σ w (e / (1 − h))²
};

InfluenceAnalysis measure_influence(const Model& model);

/// DFBETAS by position in the basis, or `only` the one at a position. None is stored, since there
/// is one for every cell of the design.
class Dfbetas {
 public:
  Dfbetas(const Model& model, const Influence& influence, std::optional<std::size_t> only = {});

  /// Calls `visit(index, values)` for some of the kept rows.
  using Visit = std::function<void(std::size_t, std::span<const double>)>;
  void each_row(std::size_t first, std::size_t end, const Visit& visit) const;

 private:
  const Model& model_;
  const Influence& influence_;
  Combinations pulls_;
  std::vector<double> units_;
};

/// The row, from 1, without which the fit would move most. It is 0 if none would move it.
std::size_t most_influential_row(const Model& model, const Influence& influence);

/// Why a row's measure is NaN.
Reason influence_reason(const Model& model, double leverage);

}  // namespace sumsq
