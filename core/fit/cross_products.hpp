#pragma once

#include <cstddef>
#include <vector>

#include "core/design/design.hpp"
#include "core/fit/extent.hpp"
#include "core/numeric/wide.hpp"

namespace sumsq {

/// Σ xⱼxₖ for every pair of a design's columns, in one pass and without rounding error.
///
/// Each scaled value is cut into slices of 23 bits. Sums of products of slices over a block fit in
/// a double exactly, so an ordinary matrix product computes them (the error-free splitting of
/// Ozaki, Ogita, Oishi and Rump, 2012). Six-digit decimals need one slice, and a double-double
/// five. Since nothing is rounded, neither the number of rows nor their order affects the result,
/// and any sub-model can be fitted without going back to the rows.
class CrossProducts {
 public:
  explicit CrossProducts(const Design& design);

  Wide operator()(std::size_t j, std::size_t k) const;
  /// The same, of columns that are divided by their units and so lie within ±1.
  const Wide& scaled(std::size_t j, std::size_t k) const {
    return j < k ? lower_[k][j] : lower_[j][k];
  }
  const Wide& unit(std::size_t column) const { return units_[column]; }
  const Extent& extent(std::size_t column) const { return extents_[column]; }

 private:
  std::vector<Extent> extents_;
  std::vector<Wide> units_;
  std::vector<std::vector<Wide>> lower_;
};

}  // namespace sumsq
