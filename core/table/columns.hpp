// Parses the cells of a table into columns of numbers. This is the hot loop of reading a file.
#pragma once

#include "core/table/table.hpp"

namespace sumsq {

/// Parses the table's rows into `table.columns`, with one column for each field and no names yet.
/// Returns the evidence from which each column's type, decimal mark and date order were decided.
/// Throws a `Refusal` if a row has too few or too many cells.
std::vector<Evidence> read_columns(Table& table, const ChosenTypes& types,
                                   const ReadOptions& options);

}  // namespace sumsq
