// Finds rows of totals anywhere in a table, such as a subtotal after each group of rows.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/table/table.hpp"

namespace sumsq {

/// Returns, in ascending order, the rows that are labelled as totals and whose values confirm it.
/// Such a row holds the sums or means of the group above it, or the sums of all rows so far. The
/// first row also counts if it holds the sums of the rows below it.
std::vector<std::size_t> find_subtotals(const Table& table);

/// Finds a row that equals the sum of all the other rows in most numeric columns, such as a country
/// that is listed among its provinces. Its label is not considered.
std::optional<std::size_t> find_sum_of_the_others(const Table& table);

}  // namespace sumsq
