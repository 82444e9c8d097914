// Finds misprints in a textbook's printout, so that the rest of it can still be solved.
#pragma once

#include <vector>

#include "core/given/problem.hpp"
#include "core/given/statements.hpp"

namespace sumsq {

/// Removes from `given` the printed figures that contradict the rest, and returns them. It does so
/// only if they are all slightly off, as when digits were cut instead of rounded, or if one
/// misprint alone explains the contradiction. Otherwise it returns nothing and leaves `given` as it
/// is.
std::vector<ImpossibleFigure> set_impossible_figures_aside(std::vector<Given>& given,
                                                           const Premises& premises);

}  // namespace sumsq
