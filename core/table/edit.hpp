#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/table/table.hpp"

namespace sumsq {

struct CellEdit {
  std::string column;
  std::string text;
};

struct RowEdit {
  std::size_t row = 0;  // From 1. One past the last row adds a row.
  std::vector<CellEdit> cells;
};

/// The table's text with the edit made, and everything else as it was typed.
std::string edited_text(const Table& table, const RowEdit& edit);

}  // namespace sumsq
