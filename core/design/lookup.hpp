// Resolves the names and quoted words in a formula against a table's columns and cells.
#pragma once

#include <string>

#include "core/formula/formula.hpp"
#include "core/table/table.hpp"

namespace sumsq {

/// Returns the column with this name. If there is none, throws a `Refusal` that suggests the most
/// similar name.
const Column& column_named(const Table& table, const std::string& name);

/// Checks that some cell of the column equals `word`. If none does, throws a `Refusal` that lists
/// some of the column's values.
void check_word(const Table& table, const Column& column, const std::string& word);

/// Returns the columns that `.` stands for in a formula, and the aliases by which columns may be
/// named. The `.` omits row names and empty columns, and an alias is accepted only if it is
/// unambiguous.
ColumnNames formula_names(const Table& table);

}  // namespace sumsq
