#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/simulation/simulation.hpp"

namespace sumsq {

struct PictureRequest {
  SimulationRequest simulation;
  bool doubles_tail;  // Otherwise a shuffle's two tails are both marked.
};

struct PlacedDot {
  std::size_t replicate;
  std::size_t bin;
  std::size_t height;  // From 0.
  /// It is in a shuffle's tail, outside the percentile interval, or its own interval misses.
  bool is_marked;
};

struct DotPlot {
  std::vector<double> edges;
  std::vector<std::size_t> counts;
  std::size_t per_dot = 1;  // The replicates that a dot stands for.
  std::size_t beyond = 0;   // Those too far out to be drawn.
  std::vector<PlacedDot> dots;
  /// The count that theory expects of a bin, at even steps from the first edge to the last.
  std::vector<double> curve;
  /// What lies at or past these is shaded.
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

/// What a population is, with what was left out filled in.
struct PopulationFacts {
  std::vector<double> truth;
  std::vector<std::size_t> terms;
  double sigma;
  std::size_t size;
  std::optional<double> spread;  // If it and the size can be changed.
};

struct SimulationPicture {
  Simulation simulation;
  std::vector<QuantityId> statistics;
  std::optional<std::size_t> permutations;
  PopulationFacts population;
  DotPlot dots;
  /// Of the last few replicates. There are lines only if the model is one.
  std::vector<DrawnLine> lines;
  std::vector<DrawnInterval> intervals;
};

SimulationPicture picture_of(const Run& run, const Report& report, const PictureRequest& request);

/// Of a model with a single term.
DrawnLine line_of(const Run& run, const Replicate& replicate);

}  // namespace sumsq
