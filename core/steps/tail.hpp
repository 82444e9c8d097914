#pragma once

#include <optional>

#include "core/steps/evaluate.hpp"

namespace sumsq {

/// The picture of a formula that is a tail's area or a critical value. Any other has none.
std::optional<TailArea> tail_of(const Expression& formula, const ValueOf& value_of);

}  // namespace sumsq
