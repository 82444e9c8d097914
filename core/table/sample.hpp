// Splits the first rows of a text into typed cells, and detects the delimiter from them.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/table/cells/cell.hpp"
#include "core/table/records.hpp"

namespace sumsq {

/// A record with the type of each cell, which is used to tell titles, headers and data apart.
struct Row {
  /// Classifies the fields of `record`, which lies between the byte offsets `from` and `to` of the
  /// text.
  Row(std::string_view text, std::size_t from, std::size_t to, std::vector<Field> record);

  std::size_t start;
  std::size_t end;
  /// The record's first line, trimmed.
  std::string_view line;
  bool indented = false;
  std::vector<Field> fields;
  std::vector<Cell::Type> types;
  /// The number of cells up to and including the last one that is not blank.
  std::size_t extent = 0;
  std::size_t values = 0;

  /// Returns whether the row has `width` cells, not counting any extra blank cells at its end.
  bool fits(std::size_t width) const { return fields.size() >= width && extent <= width; }
  bool fits_with_values(std::size_t width) const { return values > 0 && fits(width); }
  bool is_value(std::size_t i) const { return i < types.size() && Cell{types[i]}.is_value(); }
  bool is_text(std::size_t i) const { return i < types.size() && Cell{types[i]}.is_text(); }
};

/// Returns whether a record has no content: it is blank, a horizontal rule such as |---|---|, or
/// the fence of a Markdown code block.
bool is_filler(const std::vector<Field>& fields);

/// The first rows of a text, split at one delimiter. Blank lines and horizontal rules are skipped.
struct Sample {
  Delimiter delimiter;
  std::vector<Row> rows;
  /// The commonest number of cells among the rows that have values.
  std::size_t width = 0;
  /// Whether the sample reaches the end of the text.
  bool complete = false;

  /// Finds the first row that has `width` cells and at least one value, or gives `rows.end()`.
  std::vector<Row>::const_iterator first_full_row() const;
};

Sample take_sample(std::string_view text, std::size_t start, Delimiter delimiter);

/// Tries each delimiter, and returns the sample that forms the most regular table of values.
Sample best_sample(std::string_view text, std::size_t start);

/// Returns whether a field looks like several values that were not split because the delimiter is
/// wrong, such as "5;2" or "5 2" in a CSV file.
bool is_glued(const Field& field, Cell::Type type);

}  // namespace sumsq
