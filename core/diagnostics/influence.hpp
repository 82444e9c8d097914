#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "core/fit/model.hpp"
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

/// Calls `visit(row, position in the basis, DFBETAS)` for some of the kept rows. Nothing is stored,
/// since there is one for every cell of the design.
void each_dfbetas(const Model& model, const Influence& influence, std::size_t first,
                  std::size_t end,
                  const std::function<void(std::size_t, std::size_t, double)>& visit);

/// The row, from 1, without which the fit would move most. It is 0 if none would move it.
std::size_t most_influential_row(const Model& model, const Influence& influence);

/// Why a row's measure is NaN.
Reason influence_reason(const Model& model, double leverage);

}  // namespace sumsq
