// Computes the cross-product matrix of a design (XᵀX, Xᵀy and yᵀy) without rounding error.
#pragma once

#include <cstddef>
#include <vector>

#include "core/design/design.hpp"
#include "core/fit/extent.hpp"
#include "core/numeric/wide.hpp"

namespace sumsq {

/// The sums Σ xⱼxₖ for every pair of a design's weighted columns, computed in one pass over the
/// rows without rounding error.
///
/// Each scaled value is split into slices of 23 bits. A sum of products of slices over one block of
/// rows fits exactly in a double, so an ordinary matrix product can compute it (the error-free
/// splitting of Ozaki, Ogita, Oishi and Rump, 2012). A six-digit decimal needs one slice, and a
/// double-double needs five. Since nothing is rounded, neither the number of rows nor their order
/// affects the accuracy, and any sub-model can be fitted without reading the rows again.
class CrossProducts {
 public:
  explicit CrossProducts(const Design& design);

  Wide operator()(std::size_t j, std::size_t k) const;
  /// Returns Σ xⱼxₖ after each column has been divided by its `unit`, which brings its values
  /// within ±1.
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
