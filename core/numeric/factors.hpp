#pragma once

#include <cstddef>
#include <vector>

#include "core/numeric/wide.hpp"

namespace sumsq {

/// The factors A = LDLᵀ of a positive definite matrix, which grows by a row and a column at a time.
/// `Number` is `Wide` or `DoubleDouble`.
template <class Number>
class Factors {
 public:
  using Vector = std::vector<Number>;

  /// Of Ax = v, where A is as many of the first rows and columns as v has entries.
  struct Solution {
    Vector x;
    Vector lower_row;  // D⁻¹L⁻¹v
    Number form;       // vᵀA⁻¹v
  };

  Solution solve(Vector v) const;
  /// Adds the v that was solved for. `pivot` is the new diagonal entry, less the form.
  void extend(Solution solution, const Number& pivot);

  std::size_t size() const { return pivots_.size(); }
  const Number& pivot(std::size_t k) const { return pivots_[k]; }
  /// A row of L⁻¹, as far as its unit diagonal.
  const Vector& inverse_lower(std::size_t k) const { return inverse_lower_[k]; }
  /// An entry of A⁻¹. Once one off the diagonal has been asked for, the matrix must not grow.
  const Number& inverse(std::size_t j, std::size_t k) const;

 private:
  // L is kept both ways, so that every loop adds a multiple of one vector to another.
  std::vector<Vector> rows_;
  std::vector<Vector> columns_;
  Vector pivots_;
  Vector inverse_pivots_;
  std::vector<Vector> inverse_lower_;
  Vector inverse_diagonal_;
  mutable std::vector<Vector> inverse_;  // Below the diagonal, in the rows that were asked for.
};

extern template class Factors<Wide>;
extern template class Factors<DoubleDouble>;

}  // namespace sumsq
