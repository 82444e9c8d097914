#pragma once

#include <string>
#include <vector>

#include "core/homework/exercise.hpp"

namespace sumsq {

struct Unlock {
  std::vector<std::string> names;  // One, unless it takes both n and the number of predictors.
  std::vector<std::string> gives;
};

/// The missing values that would give most of `unknown`.
std::vector<Unlock> unlocks_among(const std::vector<QuantityId>& unknown, const Exercise& exercise);

}  // namespace sumsq
