#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "core/steps/step.hpp"

namespace sumsq {

struct Equation {
  QuantityId left;
  Expression right;
  bool is_shortcut = false;  // It follows from the definitions, and is not one itself.
};

/// From text such as "t1 = b1 / se1", in the names of names.hpp. It may have + - * /, ^2, pi, sqrt,
/// log, and the tails and quantiles of t and F. Equations are written in the code, so anything else
/// is a bug, and throws `std::invalid_argument`.
Equation parse_equation(std::string_view text);

/// −1 or 1 for what is being squared, or 0 if its sign is not known.
using SignOf = std::function<int(const Expression&)>;

/// The equation solved for `wanted`, if that occurs once and can be got out.
std::optional<Expression> solve_for(const Equation& equation, const QuantityId& wanted,
                                    const SignOf& sign_of);

}  // namespace sumsq
