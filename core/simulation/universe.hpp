#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <vector>

#include "core/fit/model.hpp"
#include "core/simulation/request.hpp"

namespace sumsq {

/// What samples are drawn from, in the exact fit's orthonormal basis. A replicate is worked out as
/// its difference from that fit, so doubles keep their digits however collinear the design is.
/// Responses are times the roots of their precisions, less `level`, and in multiples of `unit`.
struct Universe {
  /// A row for each observation, so a row with a frequency is repeated.
  Eigen::MatrixXd axes;
  Eigen::VectorXd residuals;
  /// Of the true or fitted means. With an intercept the first is 0.
  Eigen::VectorXd coordinates;
  /// Turns a change of coordinates into one of `coefficients`.
  Eigen::MatrixXd to_coefficients;
  Eigen::VectorXd coefficients;
  bool intercept = true;
  double unit = 1;
  double level = 0;
  double sigma = 0;
  Eigen::VectorXd error_sizes;  // The SD of each observation's error, in a population.
  Eigen::VectorXd roots;        // Of the precisions.
  /// Each observation's place among the kept rows. There are none if the population has its own x.
  std::vector<std::size_t> rows;
  std::vector<double> x;  // If the model has a single term.

  std::size_t size() const { return axes.rows(); }
  std::size_t rank() const { return axes.cols(); }
  std::size_t df_residual() const { return size() - rank(); }
  std::size_t df_model() const { return rank() - (intercept ? 1 : 0); }
  /// A coefficient's standard error, where the errors' SD is 1 `unit`.
  double error_scale(std::size_t j) const {
    return to_coefficients.row(static_cast<Eigen::Index>(j)).stableNorm();
  }
  /// Responses in their true units.
  Eigen::VectorXd unscaled(const Eigen::VectorXd& values) const;
};

/// Whether a population can have a size and a spread of x of its own.
bool takes_own_design(const Model& model);

/// Without what it says of a population that does not apply to this model or method.
Drawing suited_to(const Model& model, Drawing drawing);

/// Refuses a method that does not apply to the model.
Universe universe_of(const Model& model, const Drawing& drawing);

}  // namespace sumsq
