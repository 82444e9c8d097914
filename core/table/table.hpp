#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "core/table/numbers.hpp"

namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(Delimiter, comma, tab)
BOOST_DEFINE_ENUM_CLASS(ColumnKind, number, text, empty)

struct Column {
  std::string name;
  Numbers numbers;
  std::vector<std::uint32_t> text_rows;  // Cells that are neither a number nor a missing value.

  /// A column that is mostly numbers is numeric, so that a typo in it gets named.
  ColumnKind kind() const;
};

/// Typed columns, together with the text they came from. Rows count from 0.
struct Table {
  std::string text;
  Delimiter delimiter = Delimiter::comma;
  bool has_header = false;
  std::vector<Column> columns;
  std::vector<std::uint32_t> row_starts;

  std::size_t rows() const { return row_starts.size(); }
  const Column* find(std::string_view name) const;
  std::vector<std::string> names() const;
  std::size_t line_of(std::size_t row) const;
  std::string cell_text(std::size_t row, const Column& column) const;
};

/// Reads comma- or tab-separated UTF-8 text.
Table read_table(std::string text);

}  // namespace sumsq
