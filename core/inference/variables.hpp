#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "core/inference/meaning.hpp"

namespace sumsq {

/// What can be said of one of a formula's predictors.
struct Variable {
  const Category* category = nullptr;
  /// Empty if it cannot change alone, as x cannot beside x², or in one plain way, as poly() cannot.
  std::optional<Move> move;
  double stride = 1;  // What a numeric one gains by that move.
  /// The values of its columns at which a numeric one is 0, if there are any.
  std::optional<std::vector<Condition>> zero;
};

/// By their indexes in `Formula::variables`. Those that share a column are 0 at one value of it.
std::map<std::size_t, Variable> describe_variables(const Frame& frame);

}  // namespace sumsq
