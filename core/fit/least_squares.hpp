#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/design/design.hpp"
#include "core/fit/cross_products.hpp"
#include "core/fit/row_sizes.hpp"
#include "core/numeric/error_bound.hpp"
#include "core/numeric/wide.hpp"

namespace sumsq {

/// The least-squares fit of one column on a basis, with exact zeros where the bound allows.
struct Projection {
  std::vector<Wide> coefficients;  // One for each column of the basis.
  Wide residual_ss;
  ErrorBound bound;
  std::optional<std::size_t> outsized_row;  // From 1, if it dwarfs nearly all others.
  std::vector<Wide> gains;  // What each column takes off the residual sum, after those before it.
};

/// A column left out of a basis because it is a combination of those before it.
struct Alias {
  std::size_t column;
  std::vector<Wide> multiples;  // Of the first columns of the basis.
  bool is_exact;                // Otherwise it holds to the digits that the table has.

  /// Whether the same is true of another row, given by its value here and its values in the basis.
  bool holds(const Wide& value, std::span<const Wide> in_basis) const;
};

/// R drops a column once those before it leave less than this share of its length.
inline constexpr double r_tolerance = 1e-7;

enum class Tolerance { ours, r };

/// The independent columns among some of a design's, taken in order as R takes them, and the
/// factorisation XᵀX = LDLᵀ of their cross-products. The design and the cross-products must
/// outlive it. It refuses a column of which it cannot tell whether it is independent.
class Basis {
 public:
  Basis(const Design& design, const CrossProducts& products, std::span<const std::size_t> columns,
        Tolerance tolerance = Tolerance::ours);

  const std::vector<std::size_t>& columns() const { return columns_; }
  const std::vector<Alias>& aliases() const { return aliases_; }
  std::size_t rank() const { return columns_.size(); }
  std::optional<std::size_t> position_of(std::size_t column) const;

  Projection project(std::size_t target) const;
  bool spans(std::size_t column) const { return alias_for(solve(column), column).has_value(); }
  /// The share of a column's length that those before it leave, by its position in the basis.
  double independence(std::size_t position) const;

  /// An entry of (XᵀX)⁻¹, by positions in the basis.
  Wide inverse(std::size_t j, std::size_t k) const;
  std::vector<Wide> inverse_row(std::size_t j) const;
  std::vector<Wide> inverse_times(std::span<const Wide> v) const;

  /// The combinations of the columns that are orthonormal. The k-th uses the first k + 1.
  std::vector<std::vector<Wide>> orthonormal() const;

 private:
  struct Solution {
    std::vector<Wide> lower_row;
    std::vector<Wide> coefficients;
    Wide residual_ss;
  };

  void extend(Solution solution, std::size_t column);
  Solution solve(std::size_t target) const;
  bool r_would_drop(const Solution& solution, std::size_t column) const;

  // In judgement.cpp.
  std::optional<Alias> alias_for(const Solution& solution, std::size_t column) const;
  Projection judge(const Solution& solution, std::size_t target) const;
  Projection judge_by_rows(const Solution& solution, std::size_t target, const Projection& rough,
                           const Wide& reach, const Wide& tilt) const;
  Projection cleaned(const Solution& solution, const Wide& residual_ss,
                     const ErrorBound& bound) const;
  std::vector<Summand> relation(std::span<const Wide> coefficients, std::size_t target) const;
  Wide reach_by_rows(std::span<const Summand> terms, const RowSizes& rows,
                     const Wide& length) const;

  const Design& design_;
  const CrossProducts& products_;
  std::vector<std::size_t> columns_;
  std::vector<Alias> aliases_;
  std::vector<std::vector<Wide>> lower_;          // Rows of L, without the unit diagonal.
  std::vector<std::vector<Wide>> inverse_lower_;  // Rows of L⁻¹, with it.
  std::vector<Wide> inverse_pivots_;              // D⁻¹.
  std::vector<Wide> inverse_diagonal_;            // Of (XᵀX)⁻¹.
};

}  // namespace sumsq
