#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/inference/nested.hpp"
#include "core/inference/report.hpp"

namespace sumsq {

/// Two models on the rows that both can use.
struct Comparison {
  std::size_t n;
  Report current;
  Report other;
  bool other_is_smaller = true;
  /// Undefined, with the reason, unless they share a response and one contains the other.
  NestedTest test;
};

/// Nesting is judged by the columns' span, so poly(x, 2) contains x.
Comparison compare(const Model& model, const Formula& other, FrameOptions options, double level);

}  // namespace sumsq
