// The data that the Simulate tab draws: a dot plot of the simulated statistic, and the fitted lines
// and confidence intervals of recent replicates.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/simulation/simulation.hpp"

namespace sumsq {

struct PictureRequest {
  SimulationRequest simulation;
  /// If true, a permutation test marks only the smaller tail, whose share is doubled to give the
  /// p-value. If false, it marks both tails.
  bool doubles_tail;
};

struct PlacedDot {
  std::size_t replicate;
  std::size_t bin;
  /// The dot's position in its stack, counted from 0.
  std::size_t height;
  /// Whether the dot is highlighted. That means it is in the tail of a permutation test, or outside
  /// a bootstrap's percentile interval, or its confidence interval misses the true value.
  bool is_marked;
};

struct DotPlot {
  std::vector<double> edges;
  std::vector<std::size_t> counts;
  /// The number of replicates that one dot stands for.
  std::size_t per_dot = 1;
  /// The number of replicates that lie outside the axis, and so are not drawn.
  std::size_t beyond = 0;
  std::vector<PlacedDot> dots;
  /// The theoretical density, scaled to the expected count in a bin. It is evaluated at evenly
  /// spaced points from the first bin edge to the last.
  std::vector<double> curve;
  /// The limits of the shaded tails. The plot is shaded where the statistic is at most `below` or
  /// at least `above`, and a tail with no limit is not shaded.
  std::optional<double> below;
  std::optional<double> above;
};

struct DrawnLine {
  double intercept;
  double slope;
};

struct DrawnInterval {
  std::size_t replicate;
  double lower;
  double upper;
  bool covers;
};

/// The parameters of the simulated population, with the fit's values filled in for any that the
/// user did not give.
struct PopulationFacts {
  std::vector<double> truth;
  std::vector<std::size_t> terms;
  double sigma;
  std::size_t size;
  /// The standard deviation of x in the simulated samples. It is set only for a straight-line model
  /// whose x values can be generated, so that the user may change it and the sample size.
  std::optional<double> spread;
};

struct SimulationPicture {
  Simulation simulation;
  std::vector<QuantityId> statistics;
  std::optional<std::size_t> permutations;
  PopulationFacts population;
  DotPlot dots;
  /// The fitted lines of up to 100 recent replicates. Empty unless the model has a single
  /// predictor.
  std::vector<DrawnLine> lines;
  std::vector<DrawnInterval> intervals;
};

SimulationPicture picture_of(const Run& run, const Report& report, const PictureRequest& request);

/// Returns a replicate's intercept and slope. The model must have a single predictor.
DrawnLine line_of(const Run& run, const Replicate& replicate);

}  // namespace sumsq
