#pragma once

#include <string>
#include <string_view>

#include "core/table/table.hpp"

// Finding a formula's columns in a table.
namespace sumsq {

/// Refuses an unknown name, and suggests the nearest one.
const Column& column_named(const Table& table, const std::string& name);

/// The column named y, or else the last numeric one, on all the other numeric columns.
std::string default_formula(const Table& table);

}  // namespace sumsq
