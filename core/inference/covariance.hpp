// The classical and robust (sandwich) covariance matrices of the estimated coefficients.
#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <vector>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// The heteroscedasticity-consistent covariance estimators of MacKinnon and White (1985).
BOOST_DEFINE_ENUM_CLASS(Robust, hc0, hc1, hc2, hc3)

/// The estimated covariance matrix of some linear combinations of the coefficients.
struct Covariance {
  std::optional<Reason> undefined;
  /// The lower triangle of the matrix, row by row. In the result of `variances`, each row holds
  /// only its diagonal entry.
  std::vector<std::vector<Wide>> lower;

  Figure variance(std::size_t j) const { return undefined ? Figure(*undefined) : lower[j].back(); }
};

/// Returns the covariance matrix of the given linear combinations of the coefficients. Each
/// combination has one multiplier for each column of the basis.
Covariance covariance_of(const Model& model, std::optional<Robust> robust,
                         const std::vector<std::vector<Wide>>& combinations);

/// Returns the variance of each estimated coefficient, without the covariances.
Covariance variances(const Model& model, std::optional<Robust> robust);

}  // namespace sumsq
