// Decides which figure belongs in each cell of a printout's table, both for reading and for
// printing.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/printout/heading.hpp"
#include "core/printout/marks.hpp"

namespace sumsq {

/// Returns the name of the quantity in a cell of a printed table, from what its row and column
/// hold: "residual" and "ss" give "ssResidual". The name is empty if no number belongs there, and
/// starts with ~ if the number is recognised but not used. `index` is the number of the row's term.
std::string name_in(Heading::Of table, std::string_view row, std::size_t index,
                    std::string_view column);

struct TableRow {
  std::size_t line = 0;
  /// What the row is for, such as "residual" or "terms". The templates of layouts.hpp write it as
  /// {>residual}.
  std::string_view role;
  std::string label;
  std::vector<Chunk> values;
  /// The byte offset of the row's label in its line if SPSS's model number comes before the label,
  /// and otherwise 0.
  std::size_t label_begin = 0;
  std::size_t label_end = 0;
  std::optional<CategoryRow> category;
};

/// The row's value in each column, or null for an empty cell. It is absent if the values could be
/// placed in more than one way.
using Placing = std::optional<std::vector<const Chunk*>>;

/// Assigns each value to a column by counting the tabs before it or, without tabs, by the heading
/// that it stands under.
Placing placed_by_position(const TableRow& row, std::string_view line, const Heading& heading);

/// Assigns each value to a column by its position if that is clear. Otherwise it goes by what each
/// column can hold: for example, degrees of freedom are whole and a p-value is at most 1.
Placing placed(const TableRow& row, std::string_view line, const Heading& heading);

}  // namespace sumsq
