#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/printout/heading.hpp"
#include "core/printout/marks.hpp"

// Which figure stands where in a table, for reading and for printing.
namespace sumsq {

/// The name of the figure in a row and a column, by their roles, or nothing if none belongs there.
/// `index` numbers a term. A name that starts with ~ is an `Extra`.
std::string name_in(Heading::Of table, std::string_view row, std::size_t index,
                    std::string_view column);

struct TableRow {
  std::size_t line = 0;
  std::string_view role;  // What follows > in a layout, or `terms`.
  std::string label;
  std::vector<Chunk> values;
  std::size_t label_begin = 0;  // After the number of a model.
  std::size_t label_end = 0;
  std::optional<CategoryRow> category;
};

/// For each column, the row's value in it. There is no answer where that could be in doubt.
using Placing = std::optional<std::vector<const Chunk*>>;

/// By the tabs before each value, or else by the headings that they stand under.
Placing placed_by_position(const TableRow& row, std::string_view line, const Heading& heading);

/// By position if that is clear, and otherwise by what each column could hold.
Placing placed(const TableRow& row, std::string_view line, const Heading& heading);

}  // namespace sumsq
