// Finds where each row of data starts in the text, without parsing its cells.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/table/layout.hpp"

namespace sumsq {

/// The byte offsets at which the data rows start, and those of the lines that were skipped as
/// notes.
struct RowIndex {
  std::vector<std::uint32_t> starts;
  std::vector<std::uint32_t> notes;
};

/// Indexes the data rows, skipping blank lines, horizontal rules, comments, repeated headers and
/// prose. A table with too many rows is refused here, before any memory is allocated for its cells.
RowIndex index_rows(std::string_view text, const Layout& layout, const ReadOptions& options);

}  // namespace sumsq
