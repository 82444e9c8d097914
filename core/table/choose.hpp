// Chooses among the candidate readings (offers) of a pasted text, such as a table or lists.
#pragma once

#include "core/table/layout.hpp"
#include "core/table/shapes/shapes.hpp"

namespace sumsq {

/// Returns the best of the candidate readings. The best one gives a table that can be fitted and
/// reads the most digits as values. If two readings are equally good but give different values,
/// this throws a `Refusal` that asks the user to choose.
Offer choose(Offers offers, const ReadOptions& options);

/// Adapts the user's options to a candidate reading, whose text has been rewritten as a table. For
/// example, line numbers are dropped if the rewriting has moved the lines.
ReadOptions options_for(const Offer& offer, ReadOptions options);

/// Finds the header and the first row in the text of a candidate reading. The string views in the
/// result point into that text, so `offer` must outlive them.
Layout layout_of(const Offer& offer, const ReadOptions& options);

}  // namespace sumsq
