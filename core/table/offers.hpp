// Collects the candidate readings (offers) of a text, by trying each of the shapes in shapes/.
#pragma once

#include <string>

#include "core/table/shapes/shapes.hpp"

namespace sumsq {

/// Returns the candidate readings if the text is an R or Python script or a LaTeX table, and
/// otherwise none. Throws a `Refusal` if it is a program's printed table with some rows omitted.
Offers offers_in_markup(std::string_view text, const ReadOptions& options);

/// Returns every candidate reading that the options allow for text that is not code or LaTeX,
/// starting at the offset `start`. There is always at least one.
Offers offers_for(std::string text, std::size_t start, const ReadOptions& options);

}  // namespace sumsq
