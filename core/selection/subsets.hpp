// Best-subsets regression, by exhaustive search.
#pragma once

#include <vector>

#include "core/selection/sweep.hpp"

namespace sumsq {

struct Subset {
  /// The indexes of the subset's terms, in the formula's order.
  TermSet terms;
  PartialFit fit;
};

/// Returns whether `inner` is marginal to `outer`, as the main effect a is to the interaction a:b.
/// A model that has `outer` must then keep `inner`.
bool is_margin_of(const Term& inner, const Term& outer);

/// Returns, for each number of terms from one up, the subset with the smallest residual sum of
/// squares. The search is exhaustive, and throws a `Refusal` if it would take more than a few
/// seconds.
std::vector<Subset> best_subsets(const std::vector<Term>& terms, const SweptCrossProducts& all);

}  // namespace sumsq
