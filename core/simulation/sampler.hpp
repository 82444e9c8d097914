// Draws one random sample for a simulation and fits it by least squares.
#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <vector>

#include "core/simulation/sampling_model.hpp"

namespace sumsq {

/// Draws a replicate and fits it. Each replicate has its own random stream, made from the seed and
/// its index, so batching never affects the draws. Shared lessons store only the seed, so the draws
/// for a given seed must never change between releases.
class Sampler {
 public:
  /// If `is_exhaustive` is true, replicate i is the i-th permutation and not a random one. The
  /// sampling model must outlive the sampler.
  Sampler(const SamplingModel& sampling, const Drawing& drawing, bool is_exhaustive);

  /// Draws and fits replicate `index`, and returns false if its sample cannot be fitted. The public
  /// fields hold the result until the next draw.
  bool draw(std::size_t index);

  /// For each position in the sample, the original observation that supplies its row (bootstrap),
  /// its response (shuffle) or its residual (residual bootstrap).
  std::vector<std::size_t> picks;
  /// The sample's responses minus the fitted or true means. A bootstrap of rows does not set this.
  Eigen::VectorXd errors;
  /// The sample's coefficients minus the fitted or true ones, in the orthonormal basis.
  Eigen::VectorXd change;
  double ss_model = 0;
  double ss_residual = 0;

 private:
  void pick(std::size_t index);
  void fit_errors();
  bool fit_rows();

  const SamplingModel& sampling_;
  Drawing drawing_;
  bool is_exhaustive_;
  Eigen::VectorXd means_;
  /// The values that are resampled: the responses when shuffling, and otherwise the residuals.
  Eigen::VectorXd pool_;
  Eigen::MatrixXd rows_;
  Eigen::MatrixXd triangle_;
};

}  // namespace sumsq
