#pragma once

#include <Eigen/Core>

#include "core/numeric/wide.hpp"

namespace sumsq {

/// P(Σ λⱼ zⱼ² < 0), for a standard normal z that is held orthogonal to the orthonormal columns of
/// `constraints`, of which there may be none.
///
/// This is Imhof's inversion, moved onto a path through the saddle point so that a far tail keeps
/// its digits. The constrained form's eigenvalues are never found: their product is Π(λⱼ − w) times
/// det(Zᵀ(Λ − w)⁻¹Z), which costs n k² for each w. It is good to about 11 digits.
Wide chance_below_zero(const Eigen::ArrayXd& weights, const Eigen::MatrixXd& constraints);

}  // namespace sumsq
