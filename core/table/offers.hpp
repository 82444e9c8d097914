#pragma once

#include <string>

#include "core/table/shapes/shapes.hpp"

namespace sumsq {

/// The readings of a script or a LaTeX table, if the text is one. Refuses a program's output that
/// has rows left out.
Offers offers_in_markup(std::string_view text, const ReadOptions& options);

/// Every reading of any other text that the options allow, from `start` on. There is at least one.
Offers offers_for(std::string text, std::size_t start, const ReadOptions& options);

}  // namespace sumsq
