// The choices involved in reading text as a table. `ReadOptions` holds the user's overrides, and
// `Reading` records what the reader decided.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(Delimiter, tab, semicolon, pipe, comma, full_width_comma, either_comma,
                        spaces)
BOOST_DEFINE_ENUM_CLASS(DecimalMark, point, comma)
BOOST_DEFINE_ENUM_CLASS(DateOrder, day_first, month_first)

/// The format that the input text had before the reader converted it to a delimited table.
BOOST_DEFINE_ENUM_CLASS(Form, delimited, aligned, console, lists, pairs, latex, words, blocks)
/// The layout of the data: a table with one observation per row, one list per variable, or (x, y)
/// pairs.
BOOST_DEFINE_ENUM_CLASS(DataShape, table, lists, pairs)
/// The type that the user assigns to a column. An `unused` column is read as usual, but the default
/// model leaves it out.
BOOST_DEFINE_ENUM_CLASS(ColumnType, number, text, date, unused)

struct TypedColumn {
  std::string column;
  ColumnType type;
};

/// The user's overrides for reading a table. Any option left empty is detected from the text.
struct ReadOptions {
  std::optional<Delimiter> delimiter;
  std::optional<DecimalMark> decimal_mark;
  std::optional<DateOrder> date_order;
  /// The number of lines to skip above the header row, or above the data if there is no header.
  std::optional<std::size_t> skip;
  std::optional<bool> header;
  /// Whether each variable is a row of the text, and not a column.
  std::optional<bool> transposed;
  /// If true, rows that look like totals are left out, or the last row if none does. If false,
  /// every row is kept as an observation.
  std::optional<bool> totals;
  /// The usual decimal mark of the language in which the data was entered. It is used only when the
  /// cells themselves are ambiguous.
  std::optional<DecimalMark> usual_mark;
  std::optional<DataShape> shape;
  /// `header_row`, `first_row` and `last_row` are line numbers in the text, counted from 1.
  std::optional<std::size_t> header_row;
  std::optional<std::size_t> first_row;
  std::optional<std::size_t> last_row;
  /// Whether lines of prose between or below the rows are left out as notes.
  std::optional<bool> notes;
  /// Whether a table printed in side-by-side blocks, as in x y x y, is stacked into one set of
  /// columns, and whether stray cells beside the table are left out.
  std::optional<bool> blocks;
  std::optional<std::vector<TypedColumn>> types;
  /// Line numbers, from 1, that the user has forced into the table (`take`) or out of it (`leave`).
  std::optional<std::vector<std::size_t>> take;
  std::optional<std::vector<std::size_t>> leave;
  /// Whether a space between digits is a thousands separator, as in 41 500.
  std::optional<bool> thousands;
  /// If true, the user is not asked to confirm the reader's guesses, such as whether a row is a
  /// total. A shared lesson sets this, because the teacher who made it has already seen the fit.
  std::optional<bool> accepted;
};

/// How the text was actually read.
struct Reading {
  Form form = Form::delimited;
  Delimiter delimiter = Delimiter::comma;
  /// The decimal mark that was used. Empty if no number has one.
  std::optional<DecimalMark> decimal_mark;
  /// The order of day and month. Empty if no date depends on it.
  std::optional<DateOrder> date_order;
  bool transposed = false;
  bool row_names = false;
  std::size_t header_rows = 0;
  /// The number of non-blank lines skipped above the table.
  std::size_t skipped_above = 0;
  /// The number of lines skipped as notes between or below the rows.
  std::size_t skipped_notes = 0;
  std::size_t totals_rows = 0;
  /// The columns that a pasted script makes categorical with `factor()`.
  std::vector<std::string> categories;
  /// The new names of columns whose names were duplicates.
  std::vector<std::string> renamed;
};

}  // namespace sumsq
