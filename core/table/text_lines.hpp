#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/reading.hpp"
#include "core/table/prose.hpp"

// The lines of a text with their shapes, and the shape that its rows have in common.
namespace sumsq {

inline constexpr std::size_t longest_label = 5;  // In words.

struct TextLine {
  std::string_view text;
  LineShape shape;
  bool follows_gap = false;
  bool is_row = false;   // It lines up with the usual row.
  bool goes_on = false;  // With a list of an earlier line.

  bool has_figures() const { return is_row || goes_on || shape.is_dense(); }
  bool breaks_block() const { return !has_figures() && shape.words > 2; }
};

struct LinesNearEnds {
  std::vector<TextLine> lines;  // Without blank lines and rules.
  /// If the middle of the text was passed over, the place of the first line after it.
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

/// Returns the letters of a `RowShape` for one line.
std::string cells_in(const TextLine& line, Delimiter delimiter);

/// The shape that the most numbers stand in, among those that at least two lines share.
std::optional<RowShape> usual_shape(const std::vector<TextLine>& lines);

}  // namespace sumsq
