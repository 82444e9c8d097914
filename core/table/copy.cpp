#include "core/table/copy.hpp"

#include <limits>

namespace sumsq {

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
  const bool is_long_id = column.numbers.decimals() == 0 &&
                          column.numbers.digits() > std::numeric_limits<double>::digits10;
  const bool is_bare = column.kind == ColumnKind::date ||
                       (column.kind == ColumnKind::number && column.unit.empty() && !is_long_id);
  return copy_of(table, column, !is_bare || !column.text_rows.empty() || column.doubt.has_value());
}

}  // namespace sumsq
