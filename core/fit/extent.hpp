// Measures the actual range of a weighted design column, which sets its scaling and the number of
// bits kept in its cross-products.
#pragma once

#include <cstddef>

#include "core/design/design.hpp"

namespace sumsq {

/// The measured range of the absolute values in a weighted design column. The `Scale` of a product
/// gives only an upper bound, which can be far too large: x weighted by 1/x² is x × √(1/x²) = 1,
/// however large either factor is.
struct Extent : Scale {
  Extent(const Design& design, std::size_t column);

  /// Bounds on the column's largest and smallest non-zero absolute value, after the column is
  /// scaled into [−1, 1]. The inherited `places` is the number of bits kept below `largest`.
  double largest = 1;
  double least = 1;
};

}  // namespace sumsq
