#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <vector>

#include "core/simulation/universe.hpp"

namespace sumsq {

/// Draws a replicate and fits it. Each has a stream of random numbers of its own, made from the
/// seed and its index, so the draws never depend on how they are batched. Lessons keep only the
/// seed, so those draws must never change.
class Sampler {
 public:
  /// If `is_exhaustive`, replicate i is the i-th permutation. The universe must outlive it.
  Sampler(const Universe& universe, const Drawing& drawing, bool is_exhaustive);

  /// Says whether the sample can be fitted. What follows holds until the next draw.
  bool draw(std::size_t index);

  /// The observation that each place takes its row, its response or its residual from.
  std::vector<std::size_t> picks;
  /// The sample's responses less the universe's means. Not set when rows are drawn.
  Eigen::VectorXd errors;
  /// Of the fit's coordinates.
  Eigen::VectorXd change;
  double ss_model = 0;
  double ss_residual = 0;

 private:
  void pick(std::size_t index);
  void fit_errors();
  bool fit_rows();

  const Universe& universe_;
  Drawing drawing_;
  bool is_exhaustive_;
  Eigen::VectorXd means_;
  Eigen::VectorXd pool_;  // What picks are taken from.
  Eigen::MatrixXd rows_;
  Eigen::MatrixXd triangle_;
};

}  // namespace sumsq
