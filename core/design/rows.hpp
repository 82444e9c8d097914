#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/notice.hpp"
#include "core/table/table.hpp"

namespace sumsq {

struct RowSelection {
  std::vector<std::uint32_t> kept;  // Rows of the table, from 0.
  std::vector<std::uint32_t> excluded;
  notice::RowsDropped dropped{};
};

/// The rows that have a number in each of `columns` and are not `excluded` (counted from 1).
/// A cell with text in it is refused, never dropped.
RowSelection select_rows(const Table& table, std::span<const Column* const> columns,
                         std::span<const std::size_t> excluded);

}  // namespace sumsq
