#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/reading.hpp"
#include "core/table/sample.hpp"

namespace sumsq {

/// Where a table's header and rows are, within a text that may hold more.
struct Layout {
  Delimiter delimiter;
  std::size_t width = 0;
  std::vector<bool> holds_values;                // For each column, going by the sample.
  std::vector<std::vector<std::string>> header;  // Each row is `width` long.
  std::size_t data_start = 0;
  std::vector<std::string_view> header_lines;  // Any of them may come again on a new page.
  std::vector<std::string_view> titles;        // The lines above the header.
};

/// Refuses a sample with no rows of data. With a `header_row`, the sample starts there.
Layout find_layout(const Sample& sample, const ReadOptions& options);

}  // namespace sumsq
