#pragma once

#include <cstddef>

#include "core/design/time_order.hpp"
#include "core/formula/syntax.hpp"
#include "core/table/table.hpp"

// A lagged column is a column like any other: it has missing values, and a prediction asks for it.
// Lags follow the order of the rows in time, before any row is left out.
namespace sumsq {

bool is_lag_call(const Syntax& syntax);

/// The expression with lag() and diff() spelt out, as names that have a `lag`.
Syntax without_lags(const Syntax& syntax);

/// The name under which a prediction asks for the lagged column, such as lag(x, 2).
std::string lagged_name(const std::string& name, std::size_t lag);

/// Refuses an order that is in doubt.
Column lagged_copy(const Table& table, const Column& column, const TimeOrder& order,
                   std::size_t lag);

}  // namespace sumsq
