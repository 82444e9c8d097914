#pragma once

#include <string_view>
#include <vector>

#include "core/issue.hpp"

// What R prints for summary(lm()), whole or in part, and with ? where an exercise has a blank.
namespace sumsq {

bool is_r_output(std::string_view text);

/// Refuses a row of the coefficients' table whose values cannot be told apart.
void read_r_output(std::string_view text, std::vector<Stated>& found);

}  // namespace sumsq
