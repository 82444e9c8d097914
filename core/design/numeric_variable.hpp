#pragma once

#include <string>
#include <vector>

#include "core/design/arithmetic.hpp"
#include "core/design/series.hpp"

namespace sumsq {

/// One of a variable's columns. Its suffix follows the variable's label in a coefficient's name.
struct Part {
  std::string suffix;
  SeriesPointer series;
};

/// Refuses what `numeric_parts` would refuse without looking at any row. Gives the number of parts.
std::size_t check_numeric(const Syntax& syntax, const Scope& scope);

/// One column, or several for poly(). Refuses a row where there is no value, such as the log of 0.
std::vector<Part> numeric_parts(const Syntax& syntax, const Scope& scope, const KeptRows& rows);

/// The values of an expression on the kept rows, with the same refusals.
std::vector<Evaluated> values_of(const Syntax& syntax, const Scope& scope, const KeptRows& rows);

}  // namespace sumsq
