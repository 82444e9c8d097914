// Computes the density curve and the shaded tails that illustrate a p-value or a critical value.
#pragma once

#include <optional>

#include "core/steps/evaluate.hpp"

namespace sumsq {

/// Returns the density curve and its shaded tails for a formula that is a tail probability or a
/// critical value. Returns nothing for any other formula.
std::optional<TailArea> tail_of(const Expression& formula, const ValueOf& value_of);

}  // namespace sumsq
