#pragma once

#include <memory>

#include "core/homework/exercise.hpp"
#include "core/homework/statements.hpp"

namespace sumsq {

/// Refuses what cannot be read, and values that clash. `statements` gets what was read.
std::unique_ptr<const Exercise> read_exercise(const GivenRequest& request, Statements& statements);

}  // namespace sumsq
