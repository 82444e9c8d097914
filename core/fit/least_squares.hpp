// The least-squares solver. It picks the linearly independent columns of a design, factorises XᵀX,
// and regresses any column on them.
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
#include "core/numeric/ldlt.hpp"

namespace sumsq {

/// The least-squares fit of one column on the columns of a `Basis`. Results that are within
/// rounding error of zero are exactly 0.
struct Projection {
  /// One coefficient for each column of the basis.
  std::vector<Wide> coefficients;
  Wide residual_ss;
  ErrorBound bound;
  /// The number (from 1) of a row whose values dwarf those of nearly all other rows, if there is
  /// such a row.
  std::optional<std::size_t> outsized_row;
};

/// An aliased column: a column that gets no coefficient because it is a linear combination of
/// earlier columns.
struct Alias {
  std::size_t column;
  /// The coefficients of the linear combination, one for each basis column that precedes the
  /// aliased column.
  std::vector<Wide> multiples;
  /// True if the linear dependency is exact. False if it holds only to the digits that the table
  /// was rounded to, as with Celsius beside rounded Fahrenheit.
  bool is_exact;

  /// Returns whether a new row satisfies the same linear dependency. `value` is the row's value in
  /// the aliased column, and `in_basis` holds its values in the basis columns.
  bool holds(const Wide& value, std::span<const Wide> in_basis) const;
  bool involves(std::size_t position) const {
    return position < multiples.size() && !multiples[position].is_zero();
  }
};

/// The relative error of a 256-bit sum, allowing for a few bits lost to rounding.
inline constexpr double error_of_wide = 0x1p-250;

/// The default tolerance of R's lm(). R drops a column if its residual on the earlier columns has a
/// norm below this fraction of the column's own norm.
inline constexpr double r_tolerance = 1e-7;

enum class Tolerance { ours, r };

/// The linearly independent columns among a given list of design columns, chosen from left to right
/// as R chooses them, with the factorisation XᵀX = LDLᵀ. The design and the cross-products must
/// outlive this object. The constructor throws a `Refusal` if the precision is too low to tell
/// whether a column is independent.
///
/// With many columns, the factorisation is done in double-double if that is accurate enough.
/// Iterative refinement then makes a fit as accurate as one from 256-bit factors, while other
/// results, such as the inverse, have the relative error `error()`.
class Basis {
 public:
  Basis(const Design& design, const CrossProducts& products, std::span<const std::size_t> columns,
        Tolerance tolerance = Tolerance::ours);

  const std::vector<std::size_t>& columns() const { return columns_; }
  const std::vector<Alias>& aliases() const { return aliases_; }
  std::size_t rank() const { return columns_.size(); }
  std::optional<std::size_t> position_of(std::size_t column) const;

  Projection project(std::size_t target) const;
  /// Returns the sequential sums of squares for regressing column `target` on the basis. Entry i is
  /// the drop in the residual sum of squares from adding the basis columns from position
  /// ends[i − 1] (or 0) up to, but not including, ends[i].
  std::vector<Wide> sequential_ss(std::size_t target, std::span<const std::size_t> ends) const;
  bool spans(std::size_t column) const {
    return alias_for(solve(column, rank()), column).has_value();
  }
  /// Returns the norm of a basis column's residual on the earlier columns, as a fraction of its own
  /// norm. It is 1 for an orthogonal column and near 0 for a nearly collinear one.
  double independence(std::size_t position) const;

  /// Returns a bound on the relative error of results taken from the factorisation, such as the
  /// determinant and the inverse. It is at most 10⁻¹⁸.
  double error() const { return error_; }
  Wide determinant() const;
  /// Returns whether a group of `count` columns is so large that factorising the remaining columns
  /// afresh is faster than working on the group's block of (XᵀX)⁻¹ in 256-bit arithmetic.
  bool is_large_part(std::size_t count) const { return count > 24 && 8 * count > rank(); }

  /// Returns entry (j, k) of (XᵀX)⁻¹, where j and k are positions in the basis.
  Wide inverse(std::size_t j, std::size_t k) const;

  std::vector<Wide> inverse_times(std::span<const Wide> v) const;

  /// Returns the coefficients that combine the basis columns into orthonormal vectors, as
  /// Gram-Schmidt would. Vector k uses the first k + 1 columns.
  std::vector<std::vector<Wide>> orthonormal() const;

  /// Returns the coefficients of the k-th orthonormal vector, for columns that have been divided by
  /// their `CrossProducts::unit`.
  std::vector<DoubleDouble> axis(std::size_t k) const;
  /// Returns row j of (XᵀX)⁻¹, as coefficients for columns that have been divided by their
  /// `CrossProducts::unit`.
  ScaledVector inverse_row(std::size_t j) const;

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
  Ldlt<Wide>::Solution solve_scaled(std::span<const Wide> v) const;
  Wide scaled_pivot(std::size_t k) const;
  /// Regresses column `target` on the first `count` columns of the basis.
  Solution solve(std::size_t target, std::size_t count) const;
  bool r_would_drop(const Solution& solution, std::size_t column) const;

  // The following methods decide which columns are collinear and which results are only rounding
  // error. They are defined in judgement.cpp.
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
  /// Estimates whether the rounding of the table's cells explains a near collinearity. It is
  /// mutable because it caches the rows that it samples for that estimate.
  mutable CellRounding cell_rounding_;
  std::vector<std::size_t> columns_;
  std::vector<Alias> aliases_;
  /// The LDLᵀ factorisation of the scaled cross-products.
  std::variant<Ldlt<Wide>, Ldlt<DoubleDouble>> factors_;
  double error_ = 0;
};

}  // namespace sumsq
