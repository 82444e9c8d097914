#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <vector>

#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// The heteroskedasticity-consistent estimators of MacKinnon and White (1985).
BOOST_DEFINE_ENUM_CLASS(Robust, hc0, hc1, hc2, hc3)

/// The covariance of some linear combinations of the coefficients.
struct Covariance {
  std::optional<Reason> undefined;
  /// The lower triangle by rows. When only variances were asked for, each row has just its own.
  std::vector<std::vector<Wide>> lower;

  Figure variance(std::size_t j) const { return undefined ? Figure(*undefined) : lower[j].back(); }
};

/// Each combination has an entry for each column of the basis.
Covariance covariance_of(const Model& model, std::optional<Robust> robust,
                         const std::vector<std::vector<Wide>>& combinations);

/// The variances of the coefficients themselves.
Covariance variances(const Model& model, std::optional<Robust> robust);

}  // namespace sumsq
