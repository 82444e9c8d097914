// Builds an orthonormal basis of a model's column space as a matrix of doubles, for diagnostics
// that need the whole matrix.
#pragma once

#include <Eigen/Core>
#include <optional>

#include "core/fit/model.hpp"

namespace sumsq {

/// Returns a matrix Q of orthonormal columns that span the weighted design, with one row for each
/// row of the fit. Q comes from the high-precision fit, so working with it in doubles is safe
/// however collinear the design is. Returns nothing if Q would have more than
/// `limits::stored_design` entries.
std::optional<Eigen::MatrixXd> orthonormal_columns(const Model& model);

}  // namespace sumsq
