// Selects the rows that a fit can use, leaving out excluded rows and rows with missing values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/notice.hpp"
#include "core/table/table.hpp"

namespace sumsq {

/// The rows that a fit can use (`complete`), the rows that the user excluded, and a notice about
/// the rows dropped for missing values. The two lists hold table indexes, from 0.
struct RowSelection {
  std::vector<std::uint32_t> complete;
  std::vector<std::uint32_t> excluded;
  notice::RowsDropped dropped{};
};

/// Throws a `Refusal` if a numeric column has a text cell outside the `excluded` rows, or if the
/// way to read its numbers is ambiguous.
void check_numbers(const Table& table, const Column& column, std::span<const std::size_t> excluded);

/// The columns in which a missing value does not always drop its row, such as one used only in
/// is.na(). The row is dropped only if `matters(row)` returns true.
struct Gaps {
  std::vector<const Column*> columns;
  std::function<bool(std::size_t row)> matters;
};

/// Selects the rows that have a value in each of `columns` and are not in `excluded`, which counts
/// from 1. A text cell in a numeric column throws a `Refusal` and is never treated as missing,
/// unless the column is in `labels`, the columns used only as categories.
RowSelection select_rows(const Table& table, std::span<const Column* const> columns,
                         std::span<const std::size_t> excluded,
                         std::span<const Column* const> labels = {}, const Gaps& gaps = {});

}  // namespace sumsq
