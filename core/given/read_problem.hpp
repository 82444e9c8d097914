#pragma once

#include <memory>

#include "core/given/problem.hpp"
#include "core/given/statements.hpp"

namespace sumsq {

/// Refuses what cannot be read, and values that clash. `statements` gets what was read.
std::unique_ptr<const GivenProblem> read_problem(const GivenRequest& request,
                                                 Statements& statements);

}  // namespace sumsq
