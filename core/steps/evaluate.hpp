// Evaluates the expression tree of a worked step, with values that the caller supplies.
#pragma once

#include <functional>
#include <optional>

#include "core/steps/step.hpp"

namespace sumsq {

using ValueOf = std::function<std::optional<Wide>(const QuantityId&)>;

/// Evaluates `formula`, taking the value of each quantity from `value_of` and not from the tree.
/// Returns nothing if a value is missing or the arithmetic is undefined, as in a division by zero.
std::optional<Wide> evaluate_with(const Expression& formula, const ValueOf& value_of);

}  // namespace sumsq
