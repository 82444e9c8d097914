#pragma once

#include <vector>

#include "core/printout/marks.hpp"
#include "core/printout/page.hpp"
#include "core/steps/evaluate.hpp"

namespace sumsq {

/// The printout as it was laid out, with each blank filled whose value is known.
std::vector<Piece> filled_in(const Printout& printout, const ValueOf& value_of);

}  // namespace sumsq
