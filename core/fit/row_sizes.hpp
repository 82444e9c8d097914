// Checks a linear relation among design columns row by row, for data in which some rows are far
// larger than others.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/fit/cross_products.hpp"

namespace sumsq {

/// The result of checking a linear relation Σ cⱼxⱼ = 0 among weighted columns in each row
/// separately. When some rows dwarf the others, a sum of squares over all rows cannot show whether
/// the relation holds in the small ones.
struct RowSizes {
  struct Row {
    std::size_t index;
    /// The number to which the rounding error of Σ cⱼxⱼ in this row is proportional. It is roughly
    /// Σ|cⱼxⱼ|.
    Wide size;
  };

  RowSizes(const Design& design, const CrossProducts& products, std::span<const Summand> relation,
           std::size_t how_many);

  bool holds_in_each = true;
  Wide smallest;
  /// The `how_many` rows in which the relation's terms are largest, in descending order of Σ|cⱼxⱼ|.
  std::vector<Row> largest;
};

}  // namespace sumsq
