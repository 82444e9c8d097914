// Recognises the transformations that can be interpreted in words and inverted: linear functions of
// one column, and logarithms.
#pragma once

#include <optional>

#include "core/design/arithmetic.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// An expression of the form offset + slope × column, such as I(year - 2000).
struct Affine {
  const Column* column;
  Wide offset;
  Wide slope;

  Wide undo(const Wide& value) const { return (value - offset) / slope; }
};

/// Returns the offset and slope of an expression that is a linear function of one column, and
/// nothing for any other expression. `rule` must evaluate the expression at a point.
std::optional<Affine> affine_of(const Syntax& syntax, const Table& table, const Series::Rule& rule);

struct Logarithm {
  double base;
  Syntax argument;
  /// The logarithm's argument as a linear function of one column, as in log(y + 1). It is empty for
  /// any other argument.
  std::optional<Affine> of_column;

  /// Returns whether the logarithm decreases as its column increases, as log(100 − y) does.
  bool falls() const { return of_column && of_column->slope < 0; }
  /// Back-transforms a value of the logarithm. The result is a value of the column if `of_column`
  /// is set, such as y for log(y + 1), and otherwise a value of the whole argument.
  Figure undo(const Figure& exponent) const;
  std::string undone_name() const;
  Wide log_of_base() const;
};

std::optional<Logarithm> logarithm_of(const Syntax& syntax, const Scope& scope);

}  // namespace sumsq
