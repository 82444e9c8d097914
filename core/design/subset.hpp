// Applies the user's subset condition, such as `age > 30`, to a table's rows.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/design/scope.hpp"

namespace sumsq {

/// Returns the numbers (from 1) of the rows in which `condition` is false or missing, ignoring the
/// `excluded` rows. Throws a `Refusal` if the text is not a logical condition, or if no row meets
/// it.
std::vector<std::size_t> rows_failing(const std::string& condition, Scope scope,
                                      std::span<const std::size_t> excluded);

}  // namespace sumsq
