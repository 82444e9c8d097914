// Computes the bins of a histogram and the numbers of a box plot.
#pragma once

#include <vector>

#include "core/inference/ordered.hpp"

namespace sumsq {

/// The data needed to draw a histogram and a box plot of a set of values.
struct Histogram {
  /// The bin edges. They are round numbers, chosen to give about as many bins as Sturges' rule. A
  /// bin includes its left edge and not its right.
  std::vector<double> edges;
  std::vector<double> counts;
  /// The five numbers of the box plot: the lower whisker's end, the three quartiles, and the upper
  /// whisker's end. A whisker reaches the furthest value within 1.5 interquartile ranges of the
  /// box.
  std::vector<double> box;
  /// The values beyond the whiskers. An outlier is omitted if it would be drawn on top of the
  /// previous one.
  std::vector<double> outliers;
};

Histogram histogram_of(const Ordered& values);

}  // namespace sumsq
