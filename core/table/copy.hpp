// Copies a table's columns into plain vectors of numbers or strings, for use outside the core.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/table/table.hpp"

namespace sumsq {

/// A copy of one column with an entry for every row. Only one of `values` and `texts` is filled.
struct DataColumn {
  std::string name;
  /// The column's numbers, with NaN for a missing value.
  std::vector<double> values;
  std::vector<std::optional<std::string>> texts;
  bool is_date = false;
};

DataColumn copy_of(const Table& table, const Column& column, bool as_words);

/// Copies a column for people to read. The cells are copied as text if numbers alone would lose
/// something, such as a unit, a note in a cell, or the leading zeros of an ID.
DataColumn copy_for_people(const Table& table, const Column& column);

}  // namespace sumsq
