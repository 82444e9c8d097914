#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <string>
#include <vector>

#include "core/table/table.hpp"

namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(CellState, fine, missing, bad)

struct GridCell {
  std::string text;
  CellState state;
};

/// Counted from 0.
struct GridWindow {
  std::size_t first_row;
  std::size_t rows;
  std::size_t first_column;
  std::size_t columns;
};

/// Some cells as they were typed, by rows, with what became of each.
std::vector<std::vector<GridCell>> grid_cells(const Table& table, const GridWindow& window);

}  // namespace sumsq
