// Recognises a computed value as a simple fraction, so that a worked step can show 7/3 in place of
// 2.3333.
#pragma once

#include <optional>

#include "core/numeric/wide.hpp"
#include "core/steps/step.hpp"

namespace sumsq {

/// Returns the fraction that equals `value`, if there is one with at most seven digits in its
/// numerator and five in its denominator. Returns nothing if `value` is a decimal with at most four
/// places, which is already easy to read.
///
/// The fraction is recognised from the value's digits, and not derived by exact arithmetic. Such
/// fractions lie at least 10^-11 apart, so the chance of an accidental match to the required 24
/// digits is about 1 in 10^12.
std::optional<Fraction> short_fraction(const Wide& value);

}  // namespace sumsq
