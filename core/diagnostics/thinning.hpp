// Reduces a large scatterplot to a number of points that can be drawn quickly.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace sumsq {

struct Dot {
  std::size_t index;
  /// The number of original points that this drawn point represents, including itself.
  std::size_t count;
};

/// Chooses which points of a scatterplot to draw. A small plot keeps every point. A large plot
/// keeps the first point in each cell of a fine grid, which preserves the outline of the cloud and
/// every outlier.
std::vector<Dot> points_to_draw(std::span<const double> x, std::span<const double> y);

}  // namespace sumsq
