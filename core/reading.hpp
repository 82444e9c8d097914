#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

// The choices that reading a table involves: as the user may force them, and as they were made.
namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(Delimiter, tab, semicolon, pipe, comma, full_width_comma, either_comma,
                        spaces)
BOOST_DEFINE_ENUM_CLASS(DecimalMark, point, comma)
BOOST_DEFINE_ENUM_CLASS(DateOrder, day_first, month_first)

/// What the text was before it became a delimited table.
BOOST_DEFINE_ENUM_CLASS(Form, delimited, aligned, console, lists, pairs, latex, words, blocks)
/// How the observations are laid out: one in each row, one variable after another, or in pairs.
BOOST_DEFINE_ENUM_CLASS(DataShape, table, lists, pairs)
/// An `unused` column is read as usual, but the default model leaves it out.
BOOST_DEFINE_ENUM_CLASS(ColumnType, number, text, date, unused)

struct TypedColumn {
  std::string column;
  ColumnType type;
};

/// What is left out is worked out from the text.
struct ReadOptions {
  std::optional<Delimiter> delimiter;
  std::optional<DecimalMark> decimal_mark;
  std::optional<DateOrder> date_order;
  std::optional<std::size_t> skip;  // Lines above the header, or above the data if there is none.
  std::optional<bool> header;
  std::optional<bool> transposed;  // Each variable is a row.
  std::optional<bool> totals;      // The row that looks like a total is one, or else the last is.
  /// The decimal mark of the language in which the data was entered. It settles only what the cells
  /// leave open.
  std::optional<DecimalMark> usual_mark;
  std::optional<DataShape> shape;
  std::optional<std::size_t> header_row;  // This and the next two are lines of the text, from 1.
  std::optional<std::size_t> first_row;
  std::optional<std::size_t> last_row;
  std::optional<bool> notes;   // Prose among the rows or under them is left out.
  std::optional<bool> blocks;  // Blocks side by side are stacked, and cells beside them left out.
  std::optional<std::vector<TypedColumn>> types;
  /// Lines of the text, from 1, that the user has put into the table or taken out of it.
  std::optional<std::vector<std::size_t>> take;
  std::optional<std::vector<std::size_t>> leave;
  std::optional<bool> thousands;  // A space between digits separates thousands, as in 41 500.
  /// The author of a lesson has seen its fit, so its readers are not asked to confirm the reading.
  std::optional<bool> accepted;
};

struct Reading {
  Form form = Form::delimited;
  Delimiter delimiter = Delimiter::comma;
  std::optional<DecimalMark> decimal_mark;  // Empty when no number has a mark.
  std::optional<DateOrder> date_order;      // Empty when no date depends on it.
  bool transposed = false;
  bool row_names = false;
  std::size_t header_rows = 0;
  std::size_t skipped_above = 0;  // Lines that are not blank.
  std::size_t skipped_notes = 0;  // Among the rows, or below them.
  std::size_t totals_rows = 0;
  std::vector<std::string> categories;  // That a script makes with factor().
  std::vector<std::string> renamed;     // The new names of columns that repeated a name.
};

}  // namespace sumsq
