#pragma once

#include <span>
#include <vector>

#include "core/table/table.hpp"

// Columns whose values show that nobody measured them: row numbers, and columns of working.
namespace sumsq {

using ColumnList = std::span<const Column* const>;

enum class RowNumbering {
  none,
  with_gaps,   // 1, 2, 3, 5, 6: a numbered list that has lost a few rows.
  consecutive  // From any small start, or from a year.
};

RowNumbering row_numbering_of(const Column& column);

/// The `earlier` columns from which this one follows, as far as it is printed: as a product,
/// square, sum or difference of them or of their deviations from the mean. Empty if there are none.
std::vector<const Column*> operands_of(const Column& column, ColumnList earlier);

/// Whether the column adds up to next to nothing, as residuals do, or to what `other` adds up to,
/// as fitted values do.
bool adds_up_to(const Column& column, const Column* other);

}  // namespace sumsq
