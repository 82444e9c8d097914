#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/printout/marks.hpp"

namespace sumsq {

/// What the reader of given values knows about a line. That reader is in the layer above this one.
struct TypedLines {
  /// Whether the line gives values by our own names, and so is no part of a printout.
  bool (*is_typed)(std::string_view line);
  /// The hypotheses that the line states, as given values.
  std::vector<Stated> (*claims_in)(std::string_view line);
};

/// Any program's printout, whole or in part, with or without blanks.
std::optional<Printout> read_printout(std::string_view text, TypedLines typed);

/// The figures that it gives, after its facts.
std::vector<Stated> statements_in(const Printout& printout);

}  // namespace sumsq
