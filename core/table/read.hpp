// The entry point for reading pasted text, or the text of a file, into a table.
#pragma once

#include <string>

#include "core/reading.hpp"
#include "core/table/table.hpp"

namespace sumsq {

/// Reads UTF-8 text in any of the shapes that docs/data.md lists. It works in five stages:
///
///   1. The block of data is located among any titles and notes.
///   2. Each shape that fits (a table, lists, pairs and so on) rewrites the block as delimited
///      text, and the best of these candidates is chosen.
///   3. The header is found in a sample of the rows, and then all rows are indexed.
///   4. The cells are parsed, with the decimal mark and date order that they support together.
///   5. The checks in audit/ look for signs of a misreading, which become questions to the user.
Table read_table(std::string text, const ReadOptions& given = {});

}  // namespace sumsq
