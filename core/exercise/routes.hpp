// The different routes by which a student may work out a quantity, such as SSE = SST − SSR.
#pragma once

#include <vector>

#include "core/check/replay.hpp"

namespace sumsq {

/// Returns the ways to work out `target`: our own first, and then one for each textbook shortcut.
std::vector<Replay> routes_to(const StepOf& step_of, const QuantityId& target);

/// Returns the steps that a solution shows for `target`, ending with the target itself. The steps
/// for the individual terms of a sum over the rows are left out.
std::vector<QuantityId> steps_leading_to(const StepOf& step_of, const QuantityId& target);

}  // namespace sumsq
