#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "core/numeric/factors.hpp"

namespace sumsq {

/// The LDLᵀ factors of a small symmetric matrix that is positive semi-definite, such as the
/// covariance of a few coefficients.
class Symmetric {
 public:
  /// `entry(j, k)` is asked for k ≤ j.
  Symmetric(std::size_t size, const std::function<Wide(std::size_t, std::size_t)>& entry);

  /// The rest must not be asked of a singular matrix.
  bool singular() const { return singular_; }
  Wide determinant() const;
  /// vᵀA⁻¹v.
  Wide inverse_form(std::span<const Wide> v) const;

 private:
  Factors<Wide> factors_;
  bool singular_ = false;
};

}  // namespace sumsq
