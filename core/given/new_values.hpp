#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/printout/marks.hpp"

// Where to predict, when a printout names its terms and the reader names their variables.
namespace sumsq {

/// Whether a term or a response is a variable as it stands, and not such as log(x) or x².
bool is_plain_label(std::string_view label);

bool names_variable(std::string_view name, const Printout& printout);

/// A `newX` for each term whose value follows from those of the variables.
std::vector<Stated> values_of_terms(std::span<const Stated> variables, const Printout& printout,
                                    std::optional<DecimalMark> mark);

}  // namespace sumsq
