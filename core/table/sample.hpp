#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/table/cells/cell.hpp"
#include "core/table/records.hpp"

namespace sumsq {

/// A record with the type of each cell, for deciding what part of a table it is.
struct Row {
  /// The record that lies between two positions of the text.
  Row(std::string_view text, std::size_t from, std::size_t to, std::vector<Field> record);

  std::size_t start;
  std::size_t end;
  std::string_view line;  // Its first, trimmed.
  bool indented = false;
  std::vector<Field> fields;
  std::vector<Cell::Type> types;
  std::size_t extent = 0;  // Up to the last cell that is not blank.
  std::size_t values = 0;

  /// Spare delimiters at the end do no harm.
  bool fits(std::size_t width) const { return fields.size() >= width && extent <= width; }
  bool fits_with_values(std::size_t width) const { return values > 0 && fits(width); }
  bool is_value(std::size_t i) const { return i < types.size() && Cell{types[i]}.is_value(); }
  bool is_text(std::size_t i) const { return i < types.size() && Cell{types[i]}.is_text(); }
};

/// Blank, a rule such as |---|---|, or the fence around a block of code.
bool is_filler(const std::vector<Field>& fields);

/// The first rows of a text under one delimiter, without filler.
struct Sample {
  Delimiter delimiter;
  std::vector<Row> rows;
  std::size_t width = 0;  // What most rows with values have.
  bool complete = false;  // There are no more rows.

  /// Finds the first row that has `width` cells and at least one value, or gives `rows.end()`.
  std::vector<Row>::const_iterator first_full_row() const;
};

Sample take_sample(std::string_view text, std::size_t start, Delimiter delimiter);

/// The sample under the delimiter that gives the most regular table of values.
Sample best_sample(std::string_view text, std::size_t start);

/// Several values that another delimiter would have kept apart, such as "5;2" or "5 2".
bool is_glued(const Field& field, Cell::Type type);

}  // namespace sumsq
