// Guesses a column's role from its name and values: response, predictor, row ID, time, or a helper
// column from a hand calculation.
#pragma once

#include "core/table/audit/derived_columns.hpp"
#include "core/table/table.hpp"

namespace sumsq {

enum class Mark { none, x, y };

/// Returns whether a column's name marks it as x or as y. For example, "Sales (Y)", "y = sales",
/// "Sales, y (£)" and "销售额y" are all marked as y.
Mark mark_of(const Column& column, const Table& table);

enum class Answer { no, unclear, yes };

/// Returns whether the column merely identifies the rows, as an ID does. The answer is `unclear`
/// for a short run of 1, 2, 3 under a name that could be a measurement, such as "bedrooms".
Answer identifies_rows(const Column& column, const Table& table, bool is_first);

/// Returns whether the column holds dates, quarters, or years written with a unit, such as 2020年.
bool tells_when(const Column& column);

/// The kind of time that a column holds: none, a recurring period such as a month, a counter such
/// as t = 1, 2, 3, or a date or year. A later kind is a better guide to the rows' order in time.
enum class TimeRole {
  none,
  season,   // A period that can recur, such as a month, a quarter or a day.
  counter,  // Evenly spaced whole numbers under a name such as "t" or "period".
  calendar  // A date or a year.
};

TimeRole time_role_of(const Column& column);

/// Returns whether a column that is computed from `operands` has the name of a helper column in a
/// hand calculation, such as "xy" or "Product".
bool names_working(const Column& column, ColumnList operands);

/// Returns whether both the name and the values of a column suggest that it holds fitted values,
/// residuals or a mean. `earlier` lists the numeric columns to its left.
bool is_from_a_fit(const Column& column, ColumnList earlier);

}  // namespace sumsq
