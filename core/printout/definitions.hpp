#pragma once

#include <optional>

#include "core/printout/marks.hpp"

namespace sumsq {

/// Settles what only the whole printout can: its decimal mark, its level, and which of its figures
/// do not mean what they usually do. Of intervals at several levels, those at
/// `level` are taken, or else the last.
void apply_definitions(Printout& printout, std::optional<double> level,
                       std::optional<DecimalMark> mark);

}  // namespace sumsq
