// Finds the title lines, the header rows and the first row of data in delimited text.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/reading.hpp"
#include "core/table/sample.hpp"

namespace sumsq {

/// The positions of a table's header and data within a text that may also have titles.
struct Layout {
  Delimiter delimiter;
  std::size_t width = 0;
  /// Whether each column holds mostly numbers or dates, judging by the sampled rows.
  std::vector<bool> holds_values;
  /// The rows of the header, each with `width` cells.
  std::vector<std::vector<std::string>> header;
  std::size_t data_start = 0;
  /// The header's lines as they are in the text, so that a repeat on a new page can be recognised.
  std::vector<std::string_view> header_lines;
  /// The lines above the header.
  std::vector<std::string_view> titles;
};

/// Finds the header and the first row of data in a sample. If `options.header_row` is set, the
/// sample must start at that row. Throws a `Refusal` if there are no rows of data.
Layout find_layout(const Sample& sample, const ReadOptions& options);

}  // namespace sumsq
