// Reads a regression printout from any supported program or from a textbook.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/printout/marks.hpp"

namespace sumsq {

/// Callbacks into core/given/, which this folder must not include because it is a layer above.
struct TypedLines {
  /// Whether the line gives values by name, as in "n = 20", and so is not a part of the printout.
  bool (*is_typed)(std::string_view line);
  /// Returns the hypotheses that the line states, as given values.
  std::vector<Stated> (*claims_in)(std::string_view line);
};

/// Reads a whole printout or a part of one, with or without blanks. Returns nothing if the text has
/// no figure that belongs to a printout.
std::optional<Printout> read_printout(std::string_view text, TypedLines typed);

/// Returns the printout's facts and then its numbers, as (name, text) pairs. Blanks are left out.
std::vector<Stated> statements_in(const Printout& printout);

}  // namespace sumsq
