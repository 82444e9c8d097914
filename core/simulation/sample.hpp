// Rebuilds one simulated sample, either as points to plot or as a table that can be fitted.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/exercise/problem_data.hpp"
#include "core/simulation/picture.hpp"

namespace sumsq {

struct SampleRequest {
  SimulationRequest simulation;
  /// The index of the replicate, from 0. If it is empty, the sample is the original data or, for a
  /// population, the true means.
  std::optional<std::size_t> replicate;
};

/// One observation's position before the draw (`from_x`, `from_y`) and after it (`x`, `y`). The x
/// coordinate is the predictor or, if there are several, the row's original fitted value.
struct SamplePoint {
  double from_x;
  double from_y;
  double x;
  double y;
  /// The number of times that a bootstrap of rows picked this observation.
  std::size_t count;
};

struct DrawnSample {
  /// The observations to plot. A long table is thinned to evenly spaced rows.
  std::vector<SamplePoint> points;
  bool has_term;
  /// `centre` is the original fitted line, or the true line of a population. `line` is the line
  /// fitted to this sample.
  std::optional<DrawnLine> centre;
  std::optional<DrawnLine> line;
  /// The sample's value of the chosen statistic, if that is defined.
  std::optional<double> value;
};

DrawnSample draw_sample(const Run& run, const SampleRequest& request);

/// Returns one replicate's sample as a table, together with the model to fit to it.
ProblemData sample_problem_data(const Run& run, const Study& study, std::size_t replicate);

}  // namespace sumsq
