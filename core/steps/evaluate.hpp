#pragma once

#include <functional>
#include <optional>

#include "core/steps/step.hpp"

namespace sumsq {

using ValueOf = std::function<std::optional<Wide>(const QuantityId&)>;

/// A formula with other values in it. Nothing, if one is missing or the arithmetic is undefined.
std::optional<Wide> evaluate_with(const Expression& formula, const ValueOf& value_of);

}  // namespace sumsq
