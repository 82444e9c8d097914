#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/exercise/problem_data.hpp"
#include "core/simulation/picture.hpp"

namespace sumsq {

struct SampleRequest {
  SimulationRequest simulation;
  /// From 0. Without one, the sample is the data themselves, or a population's means.
  std::optional<std::size_t> replicate;
};

/// An observation, and where the draw takes it. Across is the model's single term, or else the
/// original fit's value for that row.
struct SamplePoint {
  double from_x;
  double from_y;
  double x;
  double y;
  std::size_t count;  // How often a bootstrap of rows picked it.
};

struct DrawnSample {
  std::vector<SamplePoint> points;  // Of a long table, some at even steps.
  bool has_term;
  /// The fit's line or the true one, and the sample's own.
  std::optional<DrawnLine> centre;
  std::optional<DrawnLine> line;
  std::optional<double> value;  // Of the statistic, if the sample has one.
};

DrawnSample draw_sample(const Run& run, const SampleRequest& request);

/// The sample as a table, with the model that fits it.
ProblemData sample_problem_data(const Run& run, const Study& study, std::size_t replicate);

}  // namespace sumsq
