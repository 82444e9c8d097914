#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/table/table.hpp"

// Totals that stand elsewhere than at the foot of the table.
namespace sumsq {

/// The rows, in order, that are labelled as sums or means and do close a group or all the rows so
/// far. A total may also head the table.
std::vector<std::size_t> find_subtotals(const Table& table);

/// A row that has half of most columns, as a country has among its provinces.
std::optional<std::size_t> find_sum_of_the_others(const Table& table);

}  // namespace sumsq
