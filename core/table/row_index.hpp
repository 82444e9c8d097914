#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/table/layout.hpp"

namespace sumsq {

/// Where each observation starts, and what was passed over.
struct RowIndex {
  std::vector<std::uint32_t> starts;
  std::vector<std::uint32_t> notes;
};

/// Leaves out filler, comments, a repeated header, and prose among the rows. A
/// table with too many rows is refused here, before anything is allocated for its cells.
RowIndex index_rows(std::string_view text, const Layout& layout, const ReadOptions& options);

}  // namespace sumsq
