// Decides whether the scatterplot of a simple linear regression looks curved.
#pragma once

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// Returns the share of the residual sum of squares that adding x² to the line would remove.
/// The share is undefined unless the curve is clear: the F test of x² must reject at the 5% level,
/// and the share must be at least 5%, because in a large sample an invisible curve is significant.
Figure clear_curvature(const Model& line);

}  // namespace sumsq
