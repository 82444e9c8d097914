// Measures the actual range of a weighted design column, which sets its scaling and the number of
// bits kept in its cross-products.
#pragma once

#include <cstddef>

#include "core/design/design.hpp"

namespace sumsq {

/// The actual size of the values in a weighted column. The `Scale` of a product gives only an upper
/// bound, which can be far too large: x weighted by 1/x² is x × √(1/x²) = 1, however large either
/// factor is.
struct Extent : Scale {
  Extent(const Design& design, std::size_t column);

  /// Bounds on the largest and the smallest non-zero absolute value, in scaled units. The inherited
  /// `places` counts binary places down from `largest`.
  double largest = 1;
  double least = 1;
};

}  // namespace sumsq
