#include "core/table/copy.hpp"

#include <algorithm>
#include <limits>

namespace sumsq {

namespace {

// Returns whether the column holds integers, such as IDs, that a double would not keep as they are
// written, because they have leading zeros or more than 15 digits.
bool is_code(const Table& table, const Column& column) {
  constexpr std::size_t rows_tried = 1000;
  if (column.numbers.decimals() > 0) return false;
  for (std::size_t row = 0; row < std::min(rows_tried, table.rows()); ++row) {
    const std::string text = table.cell_text(row, column);
    if (text.starts_with('0') && column.numbers.values()[row] != 0) return true;
  }
  return column.numbers.digits() > std::numeric_limits<double>::digits10;
}

}  // namespace

DataColumn copy_of(const Table& table, const Column& column, bool as_words) {
  DataColumn copy{.name = column.name, .is_date = column.kind == ColumnKind::date && !as_words};
  for (std::size_t row = 0; row < table.rows(); ++row) {
    if (!as_words) {
      copy.values.push_back(column.numbers.values()[row]);
    } else if (table.is_missing(row, column)) {
      copy.texts.emplace_back();
    } else {
      copy.texts.emplace_back(table.cell_text(row, column));
    }
  }
  return copy;
}

DataColumn copy_for_people(const Table& table, const Column& column) {
  const bool is_bare =
      column.kind == ColumnKind::date ||
      (column.kind == ColumnKind::number && column.unit.empty() && !is_code(table, column));
  return copy_of(table, column, !is_bare || !column.text_rows.empty() || column.doubt.has_value());
}

}  // namespace sumsq
