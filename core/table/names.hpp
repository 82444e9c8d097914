// Turns a table's header rows into unique column names.
#pragma once

#include <string>
#include <vector>

#include "core/table/table.hpp"

namespace sumsq {

/// Returns the index of the header row that supplies the column names. It is the row with the most
/// distinct names, or the lowest such row in a tie. Rows of units are skipped.
std::size_t naming_row(const std::vector<std::vector<std::string>>& header);

/// Returns the name for a column without a heading: x or y if `is_pair` says that the table has
/// just two columns, and otherwise V1, V2 and so on.
std::string default_column_name(std::size_t index, bool is_pair);

/// Gives every column a unique name, drops columns that have neither a name nor data, and
/// recognises a first column of row names. `header` may have any number of rows, each with
/// `table.width` cells.
void name_columns(Table& table, const std::vector<std::vector<std::string>>& header);

}  // namespace sumsq
