// Finds the given values in an exercise's sentences, as in "For 25 flats, x̄ = 52 and r = 0.6."
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sumsq {

struct FiguresInProse {
  /// The values that were found, as a list such as "x̄=52; r=0.6; ". It may be empty.
  std::string typed;
  /// The other numbers in the sentences, which were not used.
  std::vector<std::string> unread;
};

/// Returns nothing for a plain list such as "n = 8, r = 0.6", which is not prose.
/// `is_name` says whether a text names a quantity.
///
/// A question states no results, so the 0 of "Test whether b1 = 0" is not taken for the slope.
std::optional<FiguresInProse> figures_in_prose(std::string_view line,
                                               bool (*is_name)(std::string_view));

}  // namespace sumsq
