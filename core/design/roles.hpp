#pragma once

#include "core/table/audit/derived_columns.hpp"
#include "core/table/table.hpp"

// What a column's name and values say of its part in a model.
namespace sumsq {

enum class Mark { none, x, y };

/// "Sales (Y)", "y = sales", "Sales, y (£)" and "销售额y" are all marked y.
Mark mark_of(const Column& column, const Table& table);

enum class Answer { no, unclear, yes };

/// Whether the column only tells the rows apart, as an ID does. A short run of 1, 2, 3 is unclear
/// under a name that could be a measurement's, such as "bedrooms".
Answer identifies_rows(const Column& column, const Table& table, bool is_first);

/// It holds dates, quarters or years with their unit, as in 2020年.
bool tells_when(const Column& column);

/// What a column says of time, from the weakest evidence to the strongest.
enum class TimeRole {
  none,
  season,   // A month, a quarter or a day, which may come round again.
  counter,  // Evenly spaced whole numbers under a name such as t or period.
  calendar  // A date or a year.
};

TimeRole time_role_of(const Column& column);

/// Whether a column that follows from the `operands` is named as working, as xy and "Product" are.
bool names_working(const Column& column, ColumnList operands);

/// Whether its name and its values agree that it holds fitted values, residuals or a mean.
bool is_from_a_fit(const Column& column, ColumnList earlier);

}  // namespace sumsq
