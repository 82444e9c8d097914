#pragma once

#include <vector>

#include "core/given/problem.hpp"
#include "core/given/statements.hpp"

namespace sumsq {

/// Takes out of `given` the printed figures that make it clash, and returns them. It does so only
/// if they are all slightly off, as when digits were cut instead of rounded, or if one misprint
/// alone explains the clash. Otherwise it returns nothing and leaves `given` as it is.
std::vector<ImpossibleFigure> set_impossible_figures_aside(std::vector<Given>& given,
                                                           const Premises& premises);

}  // namespace sumsq
