// The distribution of a quadratic form in normal variables, which gives the exact p-value of the
// Durbin-Watson test.
#pragma once

#include <Eigen/Core>

#include "core/numeric/wide.hpp"

namespace sumsq {

/// Returns P(Σ λⱼ zⱼ² < 0), where the λⱼ are `weights`. The vector z is standard normal within the
/// subspace orthogonal to Z, the orthonormal columns of `constraints`. Z may have no columns.
///
/// The method is Imhof's inversion formula, with the path of integration moved through the saddle
/// point so that very small probabilities stay accurate. The eigenvalues μ of the constrained form
/// are never computed. The integrand needs only Π(μ − w), which equals Π(λⱼ − w) times
/// det(Zᵀ(Λ − w)⁻¹Z) and costs n k² operations for each w when Z is n × k. The result is accurate
/// to about 11 digits.
Wide probability_below_zero(const Eigen::ArrayXd& weights, const Eigen::MatrixXd& constraints);

}  // namespace sumsq
