#pragma once

#include <cstddef>

#include "core/steps/trial_line.hpp"

namespace sumsq {

struct PointMove {
  std::size_t row = 0;  // From 1. One that is not in the fit moves nothing.
  double x = 0;
  double y = 0;
};

/// The picture's figures, which keep up with a drag because no row is read again.
struct Moved {
  double centre = 0;
  Line line;
  Figure ss_total = Reason::absent;
  Figure ss_model = Reason::absent;
  Figure ss_residual = Reason::absent;
  Figure r_squared = Reason::absent;
};

/// For a model of one predictor. The row keeps its weight. Without a slope, nothing is defined.
Moved move_point(const Model& model, const PointMove& move);

}  // namespace sumsq
