#pragma once

#include <span>

#include "core/table/table.hpp"

// What a column's name and values say of its part in a model.
namespace sumsq {

enum class Mark { none, x, y };

/// "Sales (Y)", "y = sales", "Sales, y (£)" and "销售额y" are all marked y.
Mark mark_of(const Column& column, const Table& table);

/// It only tells the rows apart: an ID, or a first column of 1, 2, 3.
bool identifies_rows(const Column& column, const Table& table, bool is_first);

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

/// The name says only that it is a time, as "date" does and "birthdate" does not.
bool is_plain_time_name(std::string_view name);

/// x², xy, ŷ, y − ŷ and the like, which a student adds to work the sums by hand.
bool is_worked(const Column& column, std::span<const Column* const> numeric);

/// It is the square of an earlier column, or the product of two, as far as it is printed.
bool is_product(const Column& column, std::span<const Column* const> numeric);

}  // namespace sumsq
