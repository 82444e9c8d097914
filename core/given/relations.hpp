#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/given/equation.hpp"
#include "core/steps/names.hpp"

namespace sumsq {

/// What an exercise says besides its values.
struct Premises {
  bool intercept = true;
  bool states_intercept = false;
  bool claims_zero = false;
  bool weighted = false;
  bool robust = false;
  int sign = 0;  // Of the slope.
  Alternative alternative = Alternative::two_sided;
  bool sources_add_up = false;  // Its rows of variance are taken in turn.
  /// All that it gives or leaves blank.
  std::vector<QuantityId> mentioned;

  /// The last term for which it mentions one of these kinds, or 0.
  std::size_t last_of(KindNames kinds) const;
  bool mentions(KindNames kinds) const;
};

/// What is known of the model behind an exercise.
struct Setup {
  Premises premises;
  std::optional<std::size_t> predictors;
  bool implies_line = false;  // It has a value, such as Sxx, that only one predictor has.
  std::size_t terms = 0;      // The last coefficient to reckon with.
  bool predicts = false;

  bool is_line() const { return predictors == 1 && premises.intercept && !premises.weighted; }
};

/// The equations that hold for such a model, in the order in which a textbook would use them.
std::vector<Equation> relations_for(const Setup& setup);

}  // namespace sumsq
