#pragma once

#include <string>
#include <string_view>

#include "core/formula/formula.hpp"
#include "core/table/table.hpp"

// Finding a formula's columns in a table.
namespace sumsq {

/// Refuses an unknown name, and suggests the nearest one.
const Column& column_named(const Table& table, const std::string& name);

/// A `.` leaves out row names and empty columns. An alias counts only if it is unambiguous.
ColumnNames formula_names(const Table& table);

/// The column named y, or else the last numeric one, on all the other numeric columns. A date or
/// an ID is used only when there is no other predictor.
std::string default_formula(const Table& table, std::string_view weights = {});

}  // namespace sumsq
