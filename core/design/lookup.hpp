#pragma once

#include <string>

#include "core/formula/formula.hpp"
#include "core/table/table.hpp"

// Finding a formula's columns in a table.
namespace sumsq {

/// Refuses an unknown name, and suggests the nearest one.
const Column& column_named(const Table& table, const std::string& name);

/// Refuses a word that no cell of the column has, and lists some that they do.
void check_word(const Table& table, const Column& column, const std::string& word);

/// A `.` leaves out row names and empty columns. An alias counts only if it is unambiguous.
ColumnNames formula_names(const Table& table);

}  // namespace sumsq
