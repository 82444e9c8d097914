// Finds the features of a scatterplot that its correlation hides: a curve, or one isolated point.
#pragma once

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// Returns the share of the residual sum of squares that adding x² to the line would remove.
/// The share is undefined unless the curve is clear: the F test of x² must reject at the 5% level,
/// and the share must be at least 5%, because in a large sample an invisible curve is significant.
Figure clear_curvature(const Model& line);

/// Returns the number of a row that largely decides the line by itself, as the last row does in
/// Anscombe's fourth data set. Such a row supplies over 70% of Sxx, and leaving it out would change
/// r by at least 0.3 or leave r undefined. The result is undefined if there is no such row.
Figure deciding_row(const Model& line);

}  // namespace sumsq
