#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The given values within an exercise's sentences, as in "For 25 flats, x̄ = 52 and r = 0.6."
namespace sumsq {

struct FiguresInProse {
  std::string typed;                // As a list of values by name, which may be empty.
  std::vector<std::string> unread;  // The sentence's other numbers.
};

/// Nothing, unless the line has words besides the names of values.
/// `is_name` says whether a text names a quantity.
///
/// A question states no results, so the 0 of "Test whether b1 = 0" is not taken for the slope.
std::optional<FiguresInProse> figures_in_prose(std::string_view line,
                                               bool (*is_name)(std::string_view));

}  // namespace sumsq
