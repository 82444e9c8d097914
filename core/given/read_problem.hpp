// Turns the text of an exercise without data into a solved `GivenProblem`.
#pragma once

#include <memory>

#include "core/given/problem.hpp"
#include "core/given/statements.hpp"

namespace sumsq {

/// Refuses text that cannot be read, and values that contradict each other. Even then, `statements`
/// receives whatever was read.
std::unique_ptr<const GivenProblem> read_problem(const GivenRequest& request,
                                                 Statements& statements);

}  // namespace sumsq
