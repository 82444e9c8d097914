// The sweep operator on a cross-product matrix, by which variable selection fits sub-models without
// reading the rows again.
#pragma once

#include <cstddef>
#include <ranges>
#include <span>
#include <vector>

#include "core/fit/model.hpp"

namespace sumsq {

/// A subset of a formula's terms, given by their indexes in `Formula::terms`.
using TermSet = std::vector<std::size_t>;

inline TermSet first_terms(std::size_t count) {
  return std::ranges::to<TermSet>(std::views::iota(0UZ, count));
}

/// The fit of a sub-model: its residual sum of squares as a fraction of the total sum of squares,
/// and its rank.
struct PartialFit {
  DoubleDouble share;
  std::size_t rank = 0;
};

/// The cross-product matrix of the response and some terms, after other terms have been swept out
/// (regressed out) of them. Sweeping further terms gives any sub-model without reading the rows.
/// The entries are double-doubles, because a search tries millions of sub-models, and the matrix
/// starts with a unit diagonal.
class SweptCrossProducts {
 public:
  /// Builds the matrix of the response and all the terms, with only the intercept swept out. Throws
  /// a `Refusal` if the design needs more precision than a double-double has.
  explicit SweptCrossProducts(const Model& model);

  PartialFit fit() const;
  std::size_t width_of(std::size_t term) const;
  /// Sweeps out the `taken` terms, and returns the resulting matrix of the response and the `kept`
  /// terms.
  SweptCrossProducts sweep(std::span<const std::size_t> taken,
                           std::span<const std::size_t> kept) const;

  /// Sets this matrix to the first `size` columns of `from`, with the last `count` of those swept
  /// out. Column 0 is the response, and the other columns follow the order of the `kept` terms
  /// passed to `sweep`. No memory is allocated.
  void sweep_last(const SweptCrossProducts& from, std::size_t size, std::size_t count);

 private:
  SweptCrossProducts() = default;

  /// For each column after the response, the index of the term that it belongs to.
  std::vector<std::size_t> terms_;
  /// The lower triangle of the matrix, stored row by row.
  std::vector<DoubleDouble> entries_;
  std::size_t rank_ = 0;
  double least_pivot_ = 0;
  double least_share_ = 0;
};

}  // namespace sumsq
