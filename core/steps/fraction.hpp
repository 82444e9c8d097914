#pragma once

#include <optional>

#include "core/numeric/wide.hpp"
#include "core/steps/step.hpp"

namespace sumsq {

/// The short fraction that equals `value`, unless a short decimal does.
///
/// It is recognised, not derived: fractions this short lie 10^-11 apart or more, so one that
/// agrees to 24 digits does so by chance about once in 10^12 times.
std::optional<Fraction> short_fraction(const Wide& value);

}  // namespace sumsq
