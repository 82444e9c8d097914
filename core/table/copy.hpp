#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/table/table.hpp"

namespace sumsq {

/// A column with an entry for every row of the table, in `values` or else in `texts`.
struct DataColumn {
  std::string name;
  std::vector<double> values;  // NaN where missing.
  std::vector<std::optional<std::string>> texts;
  bool is_date = false;
};

DataColumn copy_of(const Table& table, const Column& column, bool as_words);

/// As words wherever its numbers alone would lose something: a unit, a note, the digits of an ID.
DataColumn copy_for_people(const Table& table, const Column& column);

}  // namespace sumsq
