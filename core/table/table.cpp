#include "core/table/table.hpp"

#include <algorithm>
#include <cmath>

#include "core/text/text.hpp"

namespace sumsq {

const Column* Table::find(std::string_view name) const {
  const auto found = std::ranges::find(columns, name, &Column::name);
  return found == columns.end() ? nullptr : &*found;
}

std::vector<std::string> Table::names() const {
  std::vector<std::string> result;
  result.reserve(columns.size());
  for (const Column& column : columns) result.push_back(column.name);
  return result;
}

std::optional<std::size_t> Table::line_of(std::size_t row) const {
  if (!keeps_lines) return std::nullopt;
  return line_at(text, row_starts[row]);
}

bool Table::is_missing(std::size_t row, const Column& column) const {
  if (!std::isnan(column.numbers.values()[row])) return false;
  return column.text_rows.size() != rows() && !std::ranges::binary_search(column.text_rows, row);
}

std::string_view Table::row_text(std::size_t row) const { return line_from(text, row_starts[row]); }

std::vector<Field> Table::fields_of(std::size_t row) const {
  std::vector<Field> fields;
  Records(text, reading.delimiter, row_starts[row]).next(fields, width);
  return fields;
}

Field Table::field_at(std::size_t row, const Column& column) const {
  const std::size_t source = column.lag > 0 ? column.earlier_rows[row] : row;
  if (source == Column::no_row) return {};
  Records records(text, reading.delimiter, row_starts[source]);
  for (std::size_t i = 0; i < column.field; ++i) records.next_field();
  return records.next_field();
}

std::string Table::cell_text(std::size_t row, const Column& column) const {
  return field_at(row, column).text();
}

}  // namespace sumsq
