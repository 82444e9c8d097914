// Matches the rows of a table before and after an edit, so that a choice of rows can survive it.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/table/table.hpp"

namespace sumsq {

/// Returns the new number of each of the `rows` of `before` in its edited version `after`, or
/// nothing for a row that is gone. Rows count from 1.
///
/// An unchanged row is found by its text, wherever it has moved. A changed row is found by its
/// position between unchanged neighbours, provided that at least one of its cells is the same.
std::vector<std::optional<std::size_t>> follow_rows(std::span<const std::size_t> rows,
                                                    const Table& before, const Table& after);

/// Returns whether `after` looks like an edited version of `before` and not like new data. At least
/// half of the first 20 rows of `before` must be found in it.
bool is_edited_form(const Table& before, const Table& after);

}  // namespace sumsq
