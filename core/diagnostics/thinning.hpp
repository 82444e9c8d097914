#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace sumsq {

struct Dot {
  std::size_t index;
  std::size_t count;  // Of the points that it stands for.
};

/// Which points of a scatter plot to draw: all of a small one, and of a large one the first in
/// each cell of a fine grid. That keeps the cloud's outline and every outlier.
std::vector<Dot> points_to_draw(std::span<const double> x, std::span<const double> y);

}  // namespace sumsq
