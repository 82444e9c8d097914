#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/fit/cross_products.hpp"

namespace sumsq {

/// A relation among weighted columns, as each row sees it. Where some rows dwarf the others, a sum
/// over all of them cannot tell whether it holds in the small ones.
struct RowSizes {
  struct Row {
    std::size_t index;
    Wide size;  // The sum of its terms' error scales.
  };

  RowSizes(const Design& design, const CrossProducts& products, std::span<const Summand> relation,
           std::size_t how_many);

  bool holds_in_each = true;
  Wide smallest;
  std::vector<Row> largest;  // In descending order.
};

}  // namespace sumsq
