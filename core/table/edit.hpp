// Applies edits from the data grid by rewriting the table's source text, which is then read again.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/table/table.hpp"

namespace sumsq {

struct CellEdit {
  std::string column;
  std::string text;
  /// If true, `text` is a number with a decimal point, and it is converted to the column's own
  /// notation, such as a decimal comma, a unit or a date.
  bool is_value = false;
};

struct RowEdit {
  /// The row to change, counting from 1. Any number past the last row appends a new row.
  std::size_t row = 0;
  std::vector<CellEdit> cells;
};

/// Text from the clipboard, with the row and column of the table where its top left cell goes.
struct PastedCells {
  std::size_t row = 0;  // The first row is 1.
  std::string column;
  std::string text;
};

/// Returns the table's source text with the edit applied and everything else unchanged. If the
/// source was not a delimited table (lists, for example), the result is the delimited table that it
/// was converted to.
std::string edited_text(const Table& table, const RowEdit& edit);

/// Pastes cells over the table as a spreadsheet does, adding rows and columns if necessary. Returns
/// the result as tab-separated text with a header row. If cells with headings are pasted into the
/// first row, the headings rename the columns.
std::string pasted_text(const Table& table, const PastedCells& pasted);

/// A column to add to a table. `values[i]` is a number with a decimal point, and belongs in row
/// `rows[i]`. The other rows get missing values.
struct NewColumn {
  std::string name;
  std::vector<std::size_t> rows;  // The first row is 1.
  std::vector<std::string> values;
};

/// Returns the table with one more column, as tab-separated text with a header row.
std::string widened_text(const Table& table, const NewColumn& added);

}  // namespace sumsq
