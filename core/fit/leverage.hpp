// Computes the leverages, which are the diagonal of the hat matrix.
#pragma once

#include <vector>

#include "core/fit/model.hpp"

namespace sumsq {

/// Returns the leverage hᵢ = wᵢ xᵢᵀ(XᵀWX)⁻¹xᵢ of each row of the fit. A leverage within rounding
/// error of 1 is exactly 1. With frequency weights, the result is the leverage of a single one of
/// the row's observations.
std::vector<DoubleDouble> leverages(const Model& model);

}  // namespace sumsq
