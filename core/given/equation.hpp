// Parses the equations that relate the quantities of a regression, and solves them for one unknown.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "core/steps/step.hpp"

namespace sumsq {

struct Equation {
  QuantityId left;
  Expression right;
  /// True for a formula such as F = t², which follows from the definitions but is not a definition.
  bool is_shortcut = false;
};

/// Parses text such as "t1 = b1 / se1", with the names of names.hpp. It may use + - * /, ^2, pi,
/// sqrt, log, and the tails and quantiles of t and F. Equations are written in the code, so
/// anything else is a bug, and throws `std::invalid_argument`.
Equation parse_equation(std::string_view text);

/// Gives the sign of an expression as −1 or 1, or 0 if it is unknown. Solving R² = r² for r needs
/// it.
using SignOf = std::function<int(const Expression&)>;

/// Rearranges the equation into a formula for `wanted`. Returns nothing if `wanted` occurs more
/// than once, or inside a function that cannot be inverted.
std::optional<Expression> solve_for(const Equation& equation, const QuantityId& wanted,
                                    const SignOf& sign_of);

}  // namespace sumsq
