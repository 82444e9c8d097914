#pragma once

#include <string>

#include "core/reading.hpp"
#include "core/table/table.hpp"

namespace sumsq {

/// Reads UTF-8 text in any of the shapes that docs/data.md lists.
///
/// First the block of data is found among the other lines. Each shape offers its reading of that
/// block as delimited text, and one is chosen. Then a sample settles the header, the rows are
/// indexed, and all cells together settle how they are read. Last, the files in audit/ look in the
/// values for signs that the reading is wrong, and turn those into questions.
Table read_table(std::string text, const ReadOptions& given = {});

}  // namespace sumsq
