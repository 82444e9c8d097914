#pragma once

#include <cstddef>

#include "core/formula/syntax.hpp"
#include "core/table/table.hpp"

// A lagged column is a column like any other: it has missing values, and a prediction asks for it.
// Lags follow the table's own order, before any row is left out.
namespace sumsq {

bool is_lag_call(const Syntax& syntax);

/// The expression with lag() and diff() spelt out, as names that have a `lag`.
Syntax without_lags(const Syntax& syntax);

Column lagged_copy(const Column& column, std::size_t lag);

}  // namespace sumsq
