// The lack-of-fit F test, which needs repeated observations at the same predictor values.
#pragma once

#include <vector>

#include "core/inference/nested.hpp"

namespace sumsq {

struct LackOfFit {
  /// The F test of the model against a full model that has a separate mean for each group of rows
  /// with identical predictor values. The full model's residual sum of squares is the pure error.
  NestedTest test;
  /// For each row of the fit, the mean response of its group. Multiply by `RowEvaluator::unit` to
  /// get the original units.
  std::vector<DoubleDouble> group_means;
};

LackOfFit test_lack_of_fit(const Model& model);

}  // namespace sumsq
