// The Durbin-Watson test for first-order autocorrelation of the errors.
#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <span>

#include "core/diagnostics/serial_order.hpp"
#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// The conclusion of the Durbin-Watson bounds test. The five zones, in order, are the intervals
/// into which dL, dU, 4 − dU and 4 − dL divide the range of the statistic.
BOOST_DEFINE_ENUM_CLASS(Zone, positive, perhaps_positive, neither, perhaps_negative, negative)

struct DurbinWatson {
  Figure statistic = Reason::absent;
  /// The lag-1 autocorrelation of the residuals, Σ eᵢeᵢ₋₁ / Σ eᵢ².
  Figure autocorrelation = Reason::absent;
  /// The one-sided p-value, for the alternative of positive autocorrelation.
  Figure p = Reason::absent;
  std::optional<double> log10_p;
  /// The critical bounds dL and dU of the Durbin-Watson tables, for a one-sided test at
  /// significance 1 − level.
  Figure lower = Reason::absent;
  Figure upper = Reason::absent;
  std::optional<Zone> zone;
  /// True if the p-value is exact. For a large data set it is approximated by a beta distribution
  /// with the statistic's exact mean and variance.
  bool is_exact = true;
  /// True if a lag of the response is among the predictors, which biases the statistic towards 2.
  bool has_lagged_response = false;
  /// The time column and the panel column by which the rows were sorted, if any (see
  /// `SerialOrder`).
  std::optional<std::string> ordered_by;
  std::optional<std::string> ordered_within;
};

/// Runs the Durbin-Watson test. `residuals` must be `InfluenceAnalysis::scaled_residuals`, whose
/// squares add up to 1.
DurbinWatson durbin_watson(const Model& model, std::span<const double> residuals,
                           const SerialOrder& order, double level);

}  // namespace sumsq
