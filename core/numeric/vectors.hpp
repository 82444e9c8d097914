// SIMD loops over arrays of double-doubles. A model with many coefficients spends most of its time
// in them.
#pragma once

#include <span>

#include "core/numeric/double_double.hpp"

namespace sumsq {

/// Adds times × terms[i] to sums[i] for each term. `sums` may be longer than `terms`.
void add_multiple(std::span<DoubleDouble> sums, std::span<const DoubleDouble> terms,
                  DoubleDouble times);

/// Adds times × terms[i] to sums[i], and flushes cancellation to zero: a sum that shrinks to at
/// most `zero_threshold` times its previous size becomes exactly 0.
void add_multiple(std::span<DoubleDouble> sums, std::span<const DoubleDouble> terms,
                  DoubleDouble times, double zero_threshold);

DoubleDouble squared_length(std::span<const DoubleDouble> values);

}  // namespace sumsq
