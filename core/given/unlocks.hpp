// Suggests which missing values would help most when an exercise cannot be solved in full.
#pragma once

#include <string>
#include <vector>

#include "core/given/problem.hpp"

namespace sumsq {

/// Says that knowing the quantities in `names` would give those in `gives`.
struct Unlock {
  /// The missing values to ask the user for. There is one, unless both n and the number of
  /// predictors are needed.
  std::vector<std::string> names;
  std::vector<std::string> gives;
};

/// Returns up to three missing values that would give the most quantities in `unknown`.
std::vector<Unlock> unlocks_among(const std::vector<QuantityId>& unknown,
                                  const GivenProblem& problem);

}  // namespace sumsq
