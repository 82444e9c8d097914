// Detects columns that were not measured: row numbers, and the working columns of a calculation by
// hand, such as x², xy or residuals.
#pragma once

#include <span>
#include <vector>

#include "core/table/table.hpp"

namespace sumsq {

using ColumnList = std::span<const Column* const>;

enum class RowNumbering {
  none,
  /// The values count up but skip a few numbers, as in 1, 2, 3, 5, 6.
  with_gaps,
  /// The values count up by 1, starting from a year or from a number below 1000.
  consecutive
};

RowNumbering row_numbering_of(const Column& column);

/// Returns the `earlier` columns from which `column` was computed, or an empty list if it was not.
/// To within rounding, it must be a product, square, sum or difference of them, a deviation from a
/// mean, or a product of two such deviations.
std::vector<const Column*> operands_of(const Column& column, ColumnList earlier);

/// Returns whether the column has about the same sum as `other`, as fitted values and the response
/// do. If `other` is null, returns whether it sums to about zero, as residuals do.
bool adds_up_to(const Column& column, const Column* other);

}  // namespace sumsq
