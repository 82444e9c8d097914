#pragma once

#include <string>
#include <vector>

#include "core/given/problem.hpp"

namespace sumsq {

struct Unlock {
  std::vector<std::string> names;  // One, unless it takes both n and the number of predictors.
  std::vector<std::string> gives;
};

/// The missing values that would give most of `unknown`.
std::vector<Unlock> unlocks_among(const std::vector<QuantityId>& unknown,
                                  const GivenProblem& problem);

}  // namespace sumsq
