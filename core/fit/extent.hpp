#pragma once

#include <cstddef>

#include "core/design/design.hpp"

namespace sumsq {

/// How large the values of a weighted column really are. A product's `Scale` says only how large
/// they could be: x times the root of 1/x² is 1, however large either is.
struct Extent : Scale {
  Extent(const Design& design, std::size_t column);

  /// Scaled, and of the values that are not 0. `places` counts from the largest.
  double largest = 1;
  double least = 1;
};

}  // namespace sumsq
