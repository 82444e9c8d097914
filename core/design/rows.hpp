#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/notice.hpp"
#include "core/table/table.hpp"

namespace sumsq {

/// Rows of the table, from 0.
struct RowSelection {
  std::vector<std::uint32_t> complete;
  std::vector<std::uint32_t> excluded;
  notice::RowsDropped dropped{};
};

/// Refuses text or a doubt in a column of numbers, outside the rows that are `excluded`.
void check_numbers(const Table& table, const Column& column, std::span<const std::size_t> excluded);

/// Columns in which a missing value drops its row only if `matters` says so.
struct Gaps {
  std::vector<const Column*> columns;
  std::function<bool(std::size_t row)> matters;
};

/// The rows that have a value in each of `columns` and are not `excluded` (counted from 1).
/// Text in a column of numbers is refused, never dropped, unless the column is among `labels`.
RowSelection select_rows(const Table& table, std::span<const Column* const> columns,
                         std::span<const std::size_t> excluded,
                         std::span<const Column* const> labels = {}, const Gaps& gaps = {});

}  // namespace sumsq
