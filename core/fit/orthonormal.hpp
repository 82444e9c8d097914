#pragma once

#include <Eigen/Core>
#include <optional>

#include "core/fit/model.hpp"

namespace sumsq {

/// Orthonormal columns that span the weighted design, with a row for each kept row. They come from
/// the exact fit, so doubles are safe in this basis however collinear the design is. There are none
/// past `limits::stored_design`.
std::optional<Eigen::MatrixXd> orthonormal_columns(const Model& model);

}  // namespace sumsq
