// Turns a line such as `speed = 20` into the values of a printout's terms, for a prediction.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/printout/marks.hpp"

namespace sumsq {

/// Whether a label is just the name of a variable, and not an expression such as log(x) or x².
bool is_plain_label(std::string_view label);

/// Whether `name` is a variable in any of the terms of the printout, as speed is in ln(speed).
bool names_variable(std::string_view name, const Printout& printout);

/// Returns a `newX` value for each term that can be computed from the variables. With the terms x
/// and x², the variable x = 4 gives newX[1] = 4 and newX[2] = 16.
std::vector<Stated> values_of_terms(std::span<const Stated> variables, const Printout& printout,
                                    std::optional<DecimalMark> mark);

}  // namespace sumsq
