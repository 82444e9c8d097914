#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/design/scope.hpp"

namespace sumsq {

/// The rows, from 1, in which a condition is false or missing. Those `excluded` are passed over.
/// Refuses what is no condition, and one that no row meets.
std::vector<std::size_t> rows_failing(const std::string& condition, Scope scope,
                                      std::span<const std::size_t> excluded);

}  // namespace sumsq
