#pragma once

#include <vector>

#include "core/check/replay.hpp"

namespace sumsq {

/// The ways in which a student may work a figure: ours first, then each of the books' shortcuts.
std::vector<Replay> routes_to(const StepOf& step_of, const QuantityId& target);

/// The steps that a solution shows for a figure, which is the last. A sum's terms are left out.
std::vector<QuantityId> steps_leading_to(const StepOf& step_of, const QuantityId& target);

}  // namespace sumsq
