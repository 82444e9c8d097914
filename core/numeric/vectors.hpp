#pragma once

#include <span>

#include "core/numeric/double_double.hpp"

// The loops over double-doubles in which a large model spends its time.
namespace sumsq {

/// Adds `times` each of `terms` to the start of `sums`.
void add_multiple(std::span<DoubleDouble> sums, std::span<const DoubleDouble> terms,
                  DoubleDouble times);

/// The same, and a sum that cancels to `dust` times what it was becomes exactly 0.
void add_multiple(std::span<DoubleDouble> sums, std::span<const DoubleDouble> terms,
                  DoubleDouble times, double dust);

DoubleDouble squared_length(std::span<const DoubleDouble> values);

}  // namespace sumsq
