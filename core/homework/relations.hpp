#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/homework/equation.hpp"

namespace sumsq {

/// What is known of the model behind an exercise.
struct Setup {
  bool intercept = true;
  bool weighted = false;
  std::optional<std::size_t> predictors;
  bool implies_line = false;  // It has a value, such as Sxx, that only one predictor has.
  std::size_t terms = 0;      // The last coefficient to reckon with.
  bool predicts = false;

  bool is_line() const { return predictors == 1 && intercept && !weighted; }
};

/// The equations that hold for such a model, in the order in which a textbook would use them.
std::vector<Equation> relations_for(const Setup& setup);

}  // namespace sumsq
