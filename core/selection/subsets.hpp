#pragma once

#include <vector>

#include "core/selection/remainder.hpp"

namespace sumsq {

struct Subset {
  TermSet terms;  // In the formula's order.
  PartialFit fit;
};

/// Whether `inner` must stay in a model for as long as `outer` does.
bool is_margin_of(const Term& inner, const Term& outer);

/// For each number of terms from one up, the subset with the least residual sum. It tries them
/// all, and refuses more than can be tried in a few seconds.
std::vector<Subset> best_subsets(const std::vector<Term>& terms, const Remainder& all);

}  // namespace sumsq
