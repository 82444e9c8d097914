// The determinant and the quadratic form vᵀA⁻¹v of a small symmetric matrix, at 256 bits.
#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "core/numeric/ldlt.hpp"

namespace sumsq {

/// The LDLᵀ factorisation of a small positive semi-definite matrix A, such as the covariance matrix
/// of a few coefficients.
class SymmetricMatrix {
 public:
  /// `entry(j, k)` supplies the entries of the matrix. It is called only for k ≤ j.
  SymmetricMatrix(std::size_t size, const std::function<Wide(std::size_t, std::size_t)>& entry);

  /// Returns whether the matrix is singular. If it is, the other methods must not be called.
  bool singular() const { return singular_; }
  Wide determinant() const;
  /// Returns the quadratic form vᵀA⁻¹v.
  Wide inverse_form(std::span<const Wide> v) const;

 private:
  Ldlt<Wide> factors_;
  bool singular_ = false;
};

}  // namespace sumsq
