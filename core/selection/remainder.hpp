#pragma once

#include <cstddef>
#include <ranges>
#include <span>
#include <vector>

#include "core/fit/model.hpp"

namespace sumsq {

/// Some of a formula's terms, by their indexes.
using TermSet = std::vector<std::size_t>;

inline TermSet first_terms(std::size_t count) {
  return std::ranges::to<TermSet>(std::views::iota(0UZ, count));
}

/// A model's residual sum, as a share of the total, and its rank.
struct PartialFit {
  DoubleDouble share;
  std::size_t rank = 0;
};

/// The cross-products of the response and some terms, once other terms have been fitted to them
/// all. Any sub-model follows from these without the rows. They are double-doubles, scaled to a
/// unit diagonal, because a search tries millions.
class Remainder {
 public:
  /// Of every term, after the intercept. Refuses a design that needs more digits than these have.
  explicit Remainder(const Model& model);

  PartialFit fit() const;
  std::size_t width_of(std::size_t term) const;
  /// What is left of the `kept` terms once those `taken` are fitted too.
  Remainder given(std::span<const std::size_t> taken, std::span<const std::size_t> kept) const;

  /// Becomes the first `size` columns of `from`, with their last `count` fitted. Column 0 is the
  /// response, and the rest are in the order in which they were kept. This allocates nothing.
  void fit_last(const Remainder& from, std::size_t size, std::size_t count);

 private:
  Remainder() = default;

  std::vector<std::size_t> terms_;     // Of each column after the response.
  std::vector<DoubleDouble> entries_;  // The lower triangle, by rows.
  std::size_t rank_ = 0;
  double least_pivot_ = 0;
  double least_share_ = 0;
};

}  // namespace sumsq
