#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/homework/printout/marks.hpp"

namespace sumsq {

/// Whether a line gives values by our own names, and so is no part of a printout.
using IsTyped = bool (*)(std::string_view line);

/// Any program's printout, whole or in part, with or without blanks.
std::optional<Printout> read_printout(std::string_view text, IsTyped is_typed);

/// The figures that it gives, after its facts.
std::vector<Stated> statements_in(const Printout& printout);

}  // namespace sumsq
