// Fills in the blanks of a printout that was read.
#pragma once

#include <vector>

#include "core/printout/marks.hpp"
#include "core/printout/page.hpp"
#include "core/steps/evaluate.hpp"

namespace sumsq {

/// Returns the printout in its own layout, with every blank filled in whose value is known.
std::vector<Piece> filled_in(const Printout& printout, const ValueOf& value_of);

}  // namespace sumsq
