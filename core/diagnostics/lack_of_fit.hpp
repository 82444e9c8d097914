#pragma once

#include <vector>

#include "core/inference/nested.hpp"

namespace sumsq {

struct LackOfFit {
  /// The larger model has a mean for each group of rows with the same values in the predictors'
  /// columns. Its residual sum is the pure error.
  NestedTest test;
  std::vector<DoubleDouble> group_means;  // For each kept row, in the response's scaled units.
};

LackOfFit test_lack_of_fit(const Model& model);

}  // namespace sumsq
