#pragma once

#include <vector>

#include "core/fit/model.hpp"

namespace sumsq {

/// hᵢ = wᵢ xᵢᵀ(XᵀWX)⁻¹xᵢ for each kept row, and exactly 1 where the error bound cannot tell it
/// from 1. With frequencies, it is the leverage of one of the row's observations.
std::vector<DoubleDouble> leverages(const Model& model);

}  // namespace sumsq
