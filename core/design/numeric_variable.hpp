// Computes the columns of a numeric variable in a formula, such as x, log(x) or poly(x, 3).
#pragma once

#include <string>
#include <vector>

#include "core/design/arithmetic.hpp"
#include "core/design/series.hpp"

namespace sumsq {

/// One of the columns that a variable expands to. Its coefficient's name is the variable's label
/// followed by `suffix`, such as the "2" in "poly(x, 3)2" or a category's level.
struct Part {
  std::string suffix;
  SeriesPointer series;
};

/// Checks a numeric variable without reading any rows, and throws a `Refusal` if it is invalid.
/// Returns the number of columns that the variable expands to.
std::size_t check_numeric(const Syntax& syntax, const Scope& scope);

/// Computes a numeric variable's column, or several columns for poly(). Throws a `Refusal` if the
/// value is undefined in some row, as log(0) is.
std::vector<Part> numeric_parts(const Syntax& syntax, const Scope& scope, const KeptRows& rows);

/// Evaluates an expression on each of `rows`. Throws a `Refusal` if the value is undefined in some
/// row.
std::vector<Evaluated> values_of(const Syntax& syntax, const Scope& scope, const KeptRows& rows);

}  // namespace sumsq
