// Supplies the cells that the page's data grid shows, one rectangle at a time.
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

/// A rectangle of a table's cells. Rows and columns count from 0.
struct GridWindow {
  std::size_t first_row;
  std::size_t rows;
  std::size_t first_column;
  std::size_t columns;
};

/// Returns the cells in the window, row by row. Each has its text as typed, and says whether it was
/// read successfully, is missing, or could not be read.
std::vector<std::vector<GridCell>> grid_cells(const Table& table, const GridWindow& window);

}  // namespace sumsq
