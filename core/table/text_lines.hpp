// Describes each line of a text by its pattern of numbers and words, and finds the pattern that the
// rows of data share. block.cpp uses these to locate the table.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/reading.hpp"
#include "core/table/prose.hpp"

namespace sumsq {

/// The most words that a row's label is expected to have.
inline constexpr std::size_t longest_label = 5;

struct TextLine {
  std::string_view text;
  LineShape shape;
  bool follows_gap = false;
  /// Whether the line's cells match the usual pattern of the data rows.
  bool is_row = false;
  /// Whether the line continues a list that an earlier line with the same name began.
  bool goes_on = false;

  bool has_figures() const { return is_row || goes_on || shape.is_dense(); }
  bool breaks_block() const { return !has_figures() && shape.words > 2; }
};

struct LinesNearEnds {
  /// The lines near the start and the end of the text, without blank lines and horizontal rules.
  std::vector<TextLine> lines;
  /// If the middle of a long text was skipped, the index in `lines` of the first line after the
  /// gap.
  std::optional<std::size_t> after_middle;
};

LinesNearEnds lines_near_ends(std::string_view text, std::size_t start);

/// Describes a row with one letter for each cell: N for a value, W for words, and a dot for a cell
/// that could be in any column, such as an empty one. The row "Ann,,12" has the shape "W.N". When
/// spaces separate the cells, a run of words counts as one cell.
struct RowShape {
  Delimiter delimiter = Delimiter::spaces;
  std::string cells;

  auto operator<=>(const RowShape&) const = default;
};

/// Returns the line's pattern under a delimiter, with one letter for each cell as in `RowShape`.
/// The result is empty if the line lacks the delimiter or, with spaces, if it is prose.
std::string cells_in(const TextLine& line, Delimiter delimiter);

/// Returns the row pattern that accounts for the most numbers in the text, among the patterns that
/// at least two lines share.
std::optional<RowShape> usual_shape(const std::vector<TextLine>& lines);

}  // namespace sumsq
