#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/numeric/wide.hpp"
#include "core/reading.hpp"

namespace sumsq {

/// A number with the precision that its digits claim.
struct Typed {
  Wide value;
  Wide slack;  // Half its last digit. A fraction has none.

  bool agrees_with(const Wide& other) const;
};

/// Whether an exercise leaves the value open: with ?, ___ or XX, or as a bound such as <0.001.
bool is_blank_mark(std::string_view word);

/// What a decimal, a percentage or a fraction can mean: two things for 1,250, unless `mark` is
/// given, and nothing for what is no number.
std::vector<Typed> read_typed(std::string_view text, std::optional<DecimalMark> mark = {});

}  // namespace sumsq
