#include "core/table/grid.hpp"

#include <cmath>

namespace sumsq {
namespace {

CellState state_of(const Table& table, const Column& column, std::size_t row) {
  if (table.is_missing(row, column)) return CellState::missing;
  return std::isnan(column.numbers.values()[row]) && !column.holds_text() ? CellState::bad
                                                                          : CellState::fine;
}

}  // namespace

std::vector<std::vector<GridCell>> grid_cells(const Table& table, const GridWindow& window) {
  std::vector<std::vector<GridCell>> grid;
  for (std::size_t row = window.first_row; row < table.rows() && grid.size() < window.rows; ++row) {
    const std::vector<Field> fields = table.fields_of(row);
    std::vector<GridCell>& cells = grid.emplace_back();
    for (std::size_t i = window.first_column;
         i < table.columns.size() && cells.size() < window.columns; ++i) {
      cells.push_back(
          {fields[table.columns[i].field].text(), state_of(table, table.columns[i], row)});
    }
  }
  return grid;
}

}  // namespace sumsq
