// Updates a regression line and its sums of squares while the user drags one point of the
// scatterplot.
#pragma once

#include <cstddef>

#include "core/steps/trial_line.hpp"

namespace sumsq {

struct PointMove {
  /// The data row of the dragged point, counted from 1. If the fit does not use that row, the
  /// result is undefined.
  std::size_t row = 0;
  double x = 0;
  double y = 0;
};

/// The line and the sums of squares after a point has been moved. They are updated from the stored
/// cross products without reading the other rows, which is fast enough to follow a drag.
struct Moved {
  double centre = 0;
  Line line;
  Figure ss_total = Reason::absent;
  Figure ss_model = Reason::absent;
  Figure ss_residual = Reason::absent;
  Figure r_squared = Reason::absent;
};

/// Refits a model of one predictor with one point moved to a new position. The point keeps its
/// weight. All figures are undefined if the move leaves x or y with no variation.
Moved move_point(const Model& model, const PointMove& move);

}  // namespace sumsq
