// The equations that relate the quantities of a regression, and the facts about a model that decide
// which of them hold.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/given/equation.hpp"
#include "core/steps/names.hpp"

namespace sumsq {

/// The facts that an exercise states about its model and its tests, apart from numbers.
struct Premises {
  bool intercept = true;
  bool states_intercept = false;
  bool claims_zero = false;
  bool weighted = false;
  bool robust = false;
  int sign = 0;  // The sign of the slope: 1, −1, or 0 if it is not stated.
  Alternative alternative = Alternative::two_sided;
  /// True if the ANOVA table has sequential sums of squares, which add up to the regression's.
  bool sources_add_up = false;
  /// Every quantity that the exercise gives or leaves blank.
  std::vector<QuantityId> mentioned;

  /// Returns the highest term index among the mentioned quantities of these kinds, or 0.
  std::size_t last_of(KindNames kinds) const;
  bool mentions(KindNames kinds) const;
};

/// The form of the model behind an exercise, as far as it is known.
struct Setup {
  Premises premises;
  std::optional<std::size_t> predictors;
  /// True if the exercise gives a value, such as Sxx, that only a simple regression has.
  bool implies_line = false;
  /// The number of slopes b1, b2… for which equations such as t = b / se are generated.
  std::size_t terms = 0;
  bool predicts = false;

  bool is_line() const { return predictors == 1 && premises.intercept && !premises.weighted; }
};

/// Returns the equations that hold for the model, in the order in which a textbook would use them.
std::vector<Equation> relations_for(const Setup& setup);

}  // namespace sumsq
