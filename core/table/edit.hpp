#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/table/table.hpp"

namespace sumsq {

struct CellEdit {
  std::string column;
  std::string text;
  /// `text` is a number with a decimal point, to be written as its column writes them.
  bool is_value = false;
};

struct RowEdit {
  std::size_t row = 0;  // From 1. Any past the last adds a row.
  std::vector<CellEdit> cells;
};

/// Cells from the clipboard, and the cell of the table where the first of them goes.
struct PastedCells {
  std::size_t row = 0;  // From 1.
  std::string column;
  std::string text;
};

/// The table's text with the edit made, and everything else as it was. Text of another shape comes
/// back as the delimited table that it was read as.
std::string edited_text(const Table& table, const RowEdit& edit);

/// The table with the cells written over it, as a spreadsheet pastes them. It grows to hold them,
/// and comes back as tab-separated text under a header. A heading pasted into the first row renames
/// its column.
std::string pasted_text(const Table& table, const PastedCells& pasted);

/// Numbers with a decimal point, for some of the rows.
struct NewColumn {
  std::string name;
  std::vector<std::size_t> rows;  // From 1.
  std::vector<std::string> values;
};

/// The table as it was read, with one more column, as tab-separated text under a header.
std::string widened_text(const Table& table, const NewColumn& added);

}  // namespace sumsq
