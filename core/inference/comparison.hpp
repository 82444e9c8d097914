// Compares two models of the same table, with a partial F test if they are nested.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/inference/nested.hpp"
#include "core/inference/report.hpp"

namespace sumsq {

/// Two models, both fitted to the rows that are complete for both.
struct Comparison {
  std::size_t n;
  Report current;
  Report other;
  bool other_is_smaller = true;
  /// The partial F test. It is undefined, with a reason, unless the models have the same response
  /// and one is nested in the other.
  NestedTest test;
};

/// Compares `model` with the model given by `other`. Nesting is judged by column spaces and not by
/// the names of terms, so y ~ x is nested in y ~ poly(x, 2).
Comparison compare(const Model& model, const Formula& other, FrameOptions options, double level);

}  // namespace sumsq
