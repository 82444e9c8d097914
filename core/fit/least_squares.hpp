#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "core/design/design.hpp"
#include "core/design/printed_digits.hpp"
#include "core/fit/cross_products.hpp"
#include "core/fit/row_sizes.hpp"
#include "core/numeric/error_bound.hpp"
#include "core/numeric/factors.hpp"

namespace sumsq {

/// The least-squares fit of one column on a basis, with exact zeros where the bound allows.
struct Projection {
  std::vector<Wide> coefficients;  // One for each column of the basis.
  Wide residual_ss;
  ErrorBound bound;
  std::optional<std::size_t> outsized_row;  // From 1, if it dwarfs nearly all others.
};

/// A column left out of a basis because it is a combination of those before it.
struct Alias {
  std::size_t column;
  std::vector<Wide> multiples;  // Of the first columns of the basis.
  bool is_exact;                // Otherwise it holds to the digits that the table has.

  /// Whether the same is true of another row, given by its value here and its values in the basis.
  bool holds(const Wide& value, std::span<const Wide> in_basis) const;
  bool involves(std::size_t position) const {
    return position < multiples.size() && !multiples[position].is_zero();
  }
};

/// What is left of the 256 bits of a sum, after its roundings.
inline constexpr double error_of_wide = 0x1p-250;

/// R drops a column once those before it leave less than this share of its length.
inline constexpr double r_tolerance = 1e-7;

enum class Tolerance { ours, r };

/// The independent columns among some of a design's, taken in order as R takes them, and the
/// factorisation XᵀX = LDLᵀ of their cross-products. The design and the cross-products must
/// outlive it. It refuses a column of which it cannot tell whether it is independent.
///
/// The factors of many columns are double-doubles if that is enough. A fit is then refined until it
/// is as good as one from wide factors, and the rest is good to `error`.
class Basis {
 public:
  Basis(const Design& design, const CrossProducts& products, std::span<const std::size_t> columns,
        Tolerance tolerance = Tolerance::ours);

  const std::vector<std::size_t>& columns() const { return columns_; }
  const std::vector<Alias>& aliases() const { return aliases_; }
  std::size_t rank() const { return columns_.size(); }
  std::optional<std::size_t> position_of(std::size_t column) const;

  Projection project(std::size_t target) const;
  /// What the columns up to each of `ends` take off the residual sum, after those up to the last.
  std::vector<Wide> gains(std::size_t target, std::span<const std::size_t> ends) const;
  bool spans(std::size_t column) const {
    return alias_for(solve(column, rank()), column).has_value();
  }
  /// The share of a column's length that those before it leave, by its position in the basis.
  double independence(std::size_t position) const;

  /// A bound on the relative error of what follows, which is 10⁻¹⁸ at most.
  double error() const { return error_; }
  Wide determinant() const;
  /// Whether what concerns some columns is got sooner from a basis of the others than from their
  /// block of the inverse, which takes wide arithmetic.
  bool is_large_part(std::size_t count) const { return count > 24 && 8 * count > rank(); }

  /// An entry of (XᵀX)⁻¹, by positions in the basis.
  Wide inverse(std::size_t j, std::size_t k) const;

  std::vector<Wide> inverse_times(std::span<const Wide> v) const;

  /// The combinations of the columns that are orthonormal. The k-th uses the first k + 1.
  std::vector<std::vector<Wide>> orthonormal() const;

  /// These are combinations of the columns as `CrossProducts::scaled` has them: one of those above,
  /// and a row of the inverse.
  std::vector<DoubleDouble> axis(std::size_t k) const;
  Narrowed inverse_row(std::size_t j) const;

 private:
  struct Solution {
    std::vector<Wide> coefficients;
    Wide residual_ss;
  };

  template <class Number>
  bool factorise(std::span<const std::size_t> columns, Tolerance tolerance);
  bool is_kept(std::size_t column, Tolerance tolerance);
  const Wide& unit(std::size_t position) const { return products_.unit(columns_[position]); }
  std::vector<Wide> scaled_products(std::size_t target, std::size_t count) const;
  Factors<Wide>::Solution solve_scaled(std::span<const Wide> v) const;
  Wide scaled_pivot(std::size_t k) const;
  /// On the first `count` columns.
  Solution solve(std::size_t target, std::size_t count) const;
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
  mutable Printing printing_;  // It remembers its samples of the rows.
  std::vector<std::size_t> columns_;
  std::vector<Alias> aliases_;
  std::variant<Factors<Wide>, Factors<DoubleDouble>> factors_;  // Of the scaled products.
  double error_ = 0;
};

}  // namespace sumsq
