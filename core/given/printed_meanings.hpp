// Finds what each coefficient means when there are no data, and the labels of the terms are all
// that shows how the model was built. core/inference/meaning.hpp does the same for a fit.
#pragma once

#include <cstddef>
#include <vector>

#include "core/given/problem.hpp"
#include "core/given/statements.hpp"
#include "core/inference/meaning.hpp"

namespace sumsq {

struct PrintedMeanings {
  /// The interpretation of each coefficient. A printout seldom names a dummy variable's reference
  /// category, which is then an empty text in `Move::from` and in `Condition::level`.
  Meanings meanings;
  /// The terms that share a variable with another term, as age and age² do. Their coefficients have
  /// no meaning one at a time.
  std::vector<std::size_t> linked_terms;
  /// The terms whose p-value is known only as a bound that is below α, such as `<.0001` or `.000`.
  std::vector<std::size_t> significant_by_bound;
  /// True if a term of a multiple regression is interpreted as a number, although it may be a
  /// dummy variable. It is false if the labels mark other terms as dummy variables.
  bool may_hide_dummies = false;
};

/// Gives no meanings unless all the terms are known, because a term that is not shown could be the
/// square of one that is. Terms without any labels are taken to be separate variables.
PrintedMeanings printed_meanings_of(const GivenProblem& problem, const Statements& statements);

}  // namespace sumsq
