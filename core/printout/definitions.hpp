// Adjusts a printout's figures for the conventions of the program that printed it.
#pragma once

#include <optional>

#include "core/printout/marks.hpp"

namespace sumsq {

/// Decides what can be decided only once the whole printout has been read: its decimal mark, its
/// confidence level, and which figures to set aside because the program defines them differently.
/// If it has intervals at several levels, those at `level` are used, or else the last ones.
void apply_definitions(Printout& printout, std::optional<double> level,
                       std::optional<DecimalMark> mark);

}  // namespace sumsq
