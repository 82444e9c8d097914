// An LDLᵀ factorisation that is built one column at a time, for solving the normal equations.
#pragma once

#include <cstddef>
#include <vector>

#include "core/numeric/wide.hpp"

namespace sumsq {

/// The factorisation A = LDLᵀ of a positive definite matrix A, which grows by one row and column at
/// a time. `Number` is `Wide` or `DoubleDouble`.
template <class Number>
class Ldlt {
 public:
  using Vector = std::vector<Number>;

  /// The solution of Ax = v. If v has m entries, A here means the leading m × m block of the
  /// matrix.
  struct Solution {
    Vector x;
    /// D⁻¹L⁻¹v, which becomes the next row of L if v is appended to the matrix.
    Vector lower_row;
    Number form;  // The quadratic form vᵀA⁻¹v.
  };

  Solution solve(Vector v) const;
  /// Appends a vector v to the matrix as its last row and column. `solution` is `solve(v)`, and
  /// `pivot` is the new diagonal entry of A minus vᵀA⁻¹v.
  void extend(Solution solution, const Number& pivot);

  std::size_t size() const { return pivots_.size(); }
  const Number& pivot(std::size_t k) const { return pivots_[k]; }
  /// Returns row k of L⁻¹, up to and including the 1 on its diagonal.
  const Vector& inverse_lower(std::size_t k) const { return inverse_lower_[k]; }
  /// Returns entry (j, k) of A⁻¹. Off-diagonal entries are cached, so `extend` must not be called
  /// after one of them has been requested.
  const Number& inverse(std::size_t j, std::size_t k) const;

 private:
  // L is stored both by rows and by columns, so that every inner loop adds a multiple of one
  // contiguous vector to another.
  std::vector<Vector> rows_;
  std::vector<Vector> columns_;
  Vector pivots_;
  Vector inverse_pivots_;
  std::vector<Vector> inverse_lower_;
  Vector inverse_diagonal_;
  /// A cache of the entries of A⁻¹ below the diagonal. A row is filled when it is first needed.
  mutable std::vector<Vector> inverse_;
};

extern template class Ldlt<Wide>;
extern template class Ldlt<DoubleDouble>;

}  // namespace sumsq
