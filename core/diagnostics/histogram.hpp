#pragma once

#include <vector>

#include "core/inference/ordered.hpp"

namespace sumsq {

/// What a histogram and a box plot of some values draw.
struct Histogram {
  /// Round numbers, for about as many bins as Sturges' rule gives. A bin holds its left edge.
  std::vector<double> edges;
  std::vector<double> counts;
  /// A whisker's end, the three quartiles, and the other end. A whisker reaches the last value
  /// within 1.5 times the box's length of it.
  std::vector<double> box;
  std::vector<double> outliers;  // Thinned, where they are many.
};

Histogram histogram_of(const Ordered& values);

}  // namespace sumsq
