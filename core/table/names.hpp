#pragma once

#include <string>
#include <vector>

#include "core/table/table.hpp"

namespace sumsq {

/// The lowest row that tells the most columns apart, passing over a row of units.
std::size_t naming_row(const std::vector<std::vector<std::string>>& header);

/// Names a column that has no heading: x or y if it is one of a pair, and otherwise V1, V2, ….
std::string default_column_name(std::size_t index, bool is_pair);

/// Gives every column a name of its own, drops blank ones that have none, and recognises row names.
/// `header` has any number of rows, each as long as a record.
void name_columns(Table& table, const std::vector<std::vector<std::string>>& header);

}  // namespace sumsq
