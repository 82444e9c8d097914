// The sampling model: the fitted or true regression from which a simulation draws its samples.
#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <vector>

#include "core/fit/model.hpp"
#include "core/simulation/request.hpp"

namespace sumsq {

/// The model that samples are drawn from, expressed in the exact fit's orthonormal basis. Each
/// replicate is computed as a difference from that fit, so doubles stay accurate however collinear
/// the design is. A response y is stored as (y − `offset`) × √precision / `unit`.
struct SamplingModel {
  /// An orthonormal basis of the design's columns (Q in its QR decomposition). It has a row for
  /// each observation, so a table row with frequency 3 appears three times.
  Eigen::MatrixXd axes;
  Eigen::VectorXd residuals;
  /// The fitted or true mean responses, as coefficients on the orthonormal columns in `axes`. With
  /// an intercept the first is 0, because `offset` holds the overall mean.
  Eigen::VectorXd coordinates;
  /// The matrix that converts a change in the coefficients on the orthonormal columns
  /// (`coordinates`) to the change in the ordinary regression coefficients.
  Eigen::MatrixXd to_coefficients;
  Eigen::VectorXd coefficients;
  bool intercept = true;
  double unit = 1;
  double offset = 0;
  double sigma = 0;
  /// The standard deviation of each observation's error. It is set only for a population.
  Eigen::VectorXd error_sizes;
  /// The square root of each observation's precision weight.
  Eigen::VectorXd root_precisions;
  /// For each observation, the index of its row among the fitted rows. Empty if the x values were
  /// generated for a population.
  std::vector<std::size_t> rows;
  /// The predictor's values. Empty unless the model has a single predictor.
  std::vector<double> x;

  std::size_t size() const { return axes.rows(); }
  std::size_t rank() const { return axes.cols(); }
  std::size_t df_residual() const { return size() - rank(); }
  std::size_t df_model() const { return rank() - (intercept ? 1 : 0); }
  /// Returns the standard error that coefficient j would have if the errors' standard deviation
  /// were `unit`, the number by which the stored responses are divided.
  double error_scale(std::size_t j) const {
    return to_coefficients.row(static_cast<Eigen::Index>(j)).stableNorm();
  }
  /// Converts stored, scaled responses back to the response's original units.
  Eigen::VectorXd unscaled(const Eigen::VectorXd& values) const;
};

/// Returns whether the user may choose the population's sample size and standard deviation of x.
/// That needs a straight line with an intercept, a numeric predictor and no precision weights.
bool allows_generated_x(const Model& model);

/// Returns `drawing` without the population settings that do not apply to this model or method.
Drawing suited_to(const Model& model, Drawing drawing);

/// Builds the sampling model from a fit. Throws a `Refusal` if the method does not apply to the
/// fit.
SamplingModel sampling_model_of(const Model& model, const Drawing& drawing);

}  // namespace sumsq
