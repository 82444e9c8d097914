// The table that results from reading a text: its columns, its source, and how it was read.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/issue.hpp"
#include "core/notice.hpp"
#include "core/reading.hpp"
#include "core/table/cells/evidence.hpp"
#include "core/table/numbers.hpp"
#include "core/table/records.hpp"

namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(ColumnKind, number, date, text, row_names, empty)

struct Column {
  static constexpr std::uint32_t no_row = -1;

  std::string name;
  /// Other names for the column, taken from each row of the header and from all of them joined.
  std::vector<std::string> aliases;
  /// The index of the column's field within a record.
  std::size_t field = 0;
  /// If `lag` is not 0, this column is a lagged copy of another. Row i then takes its cell from row
  /// `earlier_rows[i]`, which is `lag` periods earlier in time.
  std::size_t lag = 0;
  std::vector<std::uint32_t> earlier_rows;
  /// The type of the column. A column that is mostly numbers counts as numeric, so that a typo in
  /// it is reported and does not make it categorical.
  ColumnKind kind = ColumnKind::empty;
  Convention convention;
  /// The unit that the column's numbers are written with, such as "%" or "kg". See `Cell::unit`.
  std::string unit;
  /// Whether the cells are TRUE and FALSE, which `numbers` holds as 1 and 0.
  bool is_logical = false;
  /// Whether the user has excluded the column from the default model.
  bool is_unused = false;
  Numbers numbers;
  /// The rows, in ascending order, whose cells are neither a value nor missing.
  std::vector<std::uint32_t> text_rows;
  /// An open question about how to read the column, such as whether `1,250` has a decimal comma. It
  /// is put to the user only if a model uses the column.
  std::optional<Issue> doubt;

  bool holds_text() const {
    return kind == ColumnKind::text || (kind == ColumnKind::row_names && !text_rows.empty());
  }
};

inline std::optional<std::string> name_if_any(const Column* column) {
  return column == nullptr ? std::nullopt : std::optional(column->name);
}

/// The model that a pasted R, Python or Stata script fits. Both fields are empty if it fits none.
struct ScriptModel {
  /// The call that fits the model, such as `lm(y ~ x)`, or an equivalent formula.
  std::string call;
  /// If the model could not be worked out, the number of the script's line that prevented it.
  std::optional<std::size_t> unread_line;
};

/// Typed columns, together with the delimited text that they were read from. Rows count from 0.
struct Table {
  std::string text;
  /// The user's original text, if `text` is a copy of it with some parts overwritten by spaces.
  /// Otherwise this is empty.
  std::string unblanked;
  /// The text that followed the table and was cut off, unless `unblanked` already includes it.
  std::string below;
  std::vector<LeftOutLine> left_out;
  Reading reading;
  /// Messages for the user about what was left out, stacked or assumed in reading the text.
  std::vector<Notice> notices;
  ScriptModel model;
  /// A row that may be a total and not an observation. The user is asked about it if a model uses
  /// that row.
  std::optional<issue::AmbiguousTotal> possible_total;
  /// An open question about how the whole text was read. It is put to the user when any model is
  /// fitted.
  std::optional<Issue> doubt;
  /// The decimal mark of the user's language. `is_accepted`, below, is true for data from a saved
  /// lesson, which are read without asking the user about doubts. Both come from `ReadOptions`.
  std::optional<DecimalMark> usual_mark;
  bool is_accepted = false;
  /// Whether the lines of `text` have the same numbers as in the user's original text.
  bool keeps_lines = true;
  /// The number of fields in a record. It includes blank columns, which `columns` leaves out.
  std::size_t width = 0;
  std::vector<Column> columns;
  std::vector<std::uint32_t> row_starts;

  std::size_t rows() const { return row_starts.size(); }
  const Column* find(std::string_view name) const;
  std::vector<std::string> names() const;
  std::optional<std::size_t> line_of(std::size_t row) const;
  /// Returns the line of `text` on which the row starts, trimmed.
  std::string_view row_text(std::size_t row) const;
  bool is_missing(std::size_t row, const Column& column) const;
  std::vector<Field> fields_of(std::size_t row) const;
  Field field_at(std::size_t row, const Column& column) const;
  std::string cell_text(std::size_t row, const Column& column) const;
};

}  // namespace sumsq
