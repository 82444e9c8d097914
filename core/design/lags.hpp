// Implements lag() and diff() in formulas, by making shifted copies of a table's columns.
#pragma once

#include <cstddef>

#include "core/design/time_order.hpp"
#include "core/formula/syntax.hpp"
#include "core/table/table.hpp"

// A lagged column behaves like any other column: it can have missing values, and a prediction needs
// a value for it. Lags follow the time order of the whole table, before any row is left out.
namespace sumsq {

bool is_lag_call(const Syntax& syntax);

/// Rewrites an expression so that it has no calls of lag() or diff(), and its names carry a
/// `Syntax::lag` instead. For example, diff(x) becomes x minus x at lag 1.
Syntax without_lags(const Syntax& syntax);

/// Returns the name of a lagged column, such as "lag(x, 2)". New data for a prediction must use
/// this name.
std::string lagged_name(const std::string& name, std::size_t lag);

/// Returns a copy of `column` in which each row has the value from `lag` periods earlier. Throws a
/// `Refusal` if the time order of the rows is uncertain.
Column lagged_copy(const Table& table, const Column& column, const TimeOrder& order,
                   std::size_t lag);

}  // namespace sumsq
