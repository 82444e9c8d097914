// Variance inflation factors, which measure multicollinearity.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// The generalised variance inflation factor (GVIF) of one term (Fox and Monette, 1992). It is the
/// product of the fields `spread` and `inverse`. For a term with one column it is the ordinary VIF,
/// 1 / (1 − R²), where R² comes from regressing that column on the other predictors.
struct Inflation {
  std::string term;
  std::string name;
  std::size_t df = 0;
  Figure gvif = Reason::aliased;
  /// The determinant of the centred cross-product matrix of the term's columns.
  Figure spread = Reason::aliased;
  /// The determinant of the term's diagonal block of (XᵀX)⁻¹.
  Figure inverse = Reason::aliased;
};

std::vector<Inflation> inflation_factors(const Model& model);

}  // namespace sumsq
