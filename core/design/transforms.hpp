#pragma once

#include <optional>

#include "core/design/arithmetic.hpp"
#include "core/numeric/figure.hpp"

// The transforms that can be put into words, and undone.
namespace sumsq {

/// An expression that is offset + slope × one column.
struct Affine {
  const Column* column;
  Wide offset;
  Wide slope;

  Wide undo(const Wide& value) const { return (value - offset) / slope; }
};

/// `rule` evaluates the expression.
std::optional<Affine> affine_of(const Syntax& syntax, const Table& table, const Series::Rule& rule);

struct Logarithm {
  double base;
  Syntax argument;
  std::optional<Affine> of_column;  // The argument, if it is that simple.

  /// It falls as its column rises, as log(100 − y) does.
  bool falls() const { return of_column && of_column->slope < 0; }
  /// From a value of the logarithm to one of its column where it can be, and else of its argument.
  Figure undo(const Figure& exponent) const;
  std::string undone_name() const;
  Wide log_of_base() const;
};

std::optional<Logarithm> logarithm_of(const Syntax& syntax, const Scope& scope);

}  // namespace sumsq
