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

/// How the rows of a table look: N for each value and W for anything else. Between spaces, a run of
/// words is one cell.
struct RowShape {
  Delimiter delimiter = Delimiter::spaces;
  std::string cells;

  auto operator<=>(const RowShape&) const = default;
};

/// The cells of one line, in those letters. A cell that could go in any column is a dot. So is a
/// slip such as 8l, which must stay to be named.
std::string cells_in(const TextLine& line, Delimiter delimiter);

/// The shape that the most numbers stand in, among those that at least two lines share.
std::optional<RowShape> usual_shape(const std::vector<TextLine>& lines);

}  // namespace sumsq
