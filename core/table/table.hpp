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
  std::vector<std::string> aliases;  // From the header's other rows.
  std::size_t field = 0;             // Its place in a record.
  /// A lagged copy takes each cell from the row that is `lag` places earlier in time.
  std::size_t lag = 0;
  std::vector<std::uint32_t> earlier_rows;
  /// A column that is mostly numbers is numeric, so that a typo in it gets named.
  ColumnKind kind = ColumnKind::empty;
  Convention convention;
  std::string unit;         // "%" or a suffix that its numbers have, as in `Cell::unit`.
  bool is_logical = false;  // Its words are TRUE and FALSE, which `numbers` has as 1 and 0.
  bool is_unused = false;   // The user has taken it out of the default model.
  Numbers numbers;
  std::vector<std::uint32_t> text_rows;  // Cells that are neither a value nor missing.
  /// Why its numbers cannot be trusted yet. Raised only by a model that uses the column.
  std::optional<Issue> doubt;

  bool holds_text() const {
    return kind == ColumnKind::text || (kind == ColumnKind::row_names && !text_rows.empty());
  }
};

inline std::optional<std::string> name_if_any(const Column* column) {
  return column == nullptr ? std::nullopt : std::optional(column->name);
}

/// What a pasted script fits, if anything.
struct ScriptModel {
  std::string call;                        // Or its formula.
  std::optional<std::size_t> unread_line;  // Instead: the line that keeps it from being followed.
};

/// Typed columns, together with the delimited text they came from. Rows count from 0.
struct Table {
  std::string text;
  /// What the user gave, if `text` is that with some parts blanked. Empty otherwise.
  std::string unblanked;
  std::string below;  // What followed the table, unless `unblanked` has it.
  std::vector<LeftOutLine> left_out;
  Reading reading;
  std::vector<Notice> notices;  // What was left out, stacked or assumed.
  ScriptModel model;
  /// Raised by any model that uses the row.
  std::optional<issue::AmbiguousTotal> possible_total;
  /// A question about the whole reading, which is raised by any model.
  std::optional<Issue> doubt;
  std::optional<DecimalMark> usual_mark;  // This and the next are as in `ReadOptions`.
  bool is_accepted = false;
  bool keeps_lines = true;  // A line of `text` is that line of what the user gave.
  std::size_t width = 0;    // Of a record, which may have blank columns that `columns` leaves out.
  std::vector<Column> columns;
  std::vector<std::uint32_t> row_starts;

  std::size_t rows() const { return row_starts.size(); }
  const Column* find(std::string_view name) const;
  std::vector<std::string> names() const;
  std::optional<std::size_t> line_of(std::size_t row) const;
  /// The row's line of `text`.
  std::string_view row_text(std::size_t row) const;
  bool is_missing(std::size_t row, const Column& column) const;
  std::vector<Field> fields_of(std::size_t row) const;
  Field field_at(std::size_t row, const Column& column) const;
  std::string cell_text(std::size_t row, const Column& column) const;
};

}  // namespace sumsq
