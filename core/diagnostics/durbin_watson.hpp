#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <span>

#include "core/diagnostics/serial_order.hpp"
#include "core/fit/model.hpp"
#include "core/numeric/figure.hpp"

namespace sumsq {

/// Where the statistic lies among dL, dU, 4 − dU and 4 − dL.
BOOST_DEFINE_ENUM_CLASS(Zone, positive, perhaps_positive, neither, perhaps_negative, negative)

struct DurbinWatson {
  Figure statistic = Reason::absent;
  Figure autocorrelation = Reason::absent;  // Σ eᵢeᵢ₋₁ / Σ eᵢ²
  Figure p = Reason::absent;                // Against positive autocorrelation.
  std::optional<double> log10_p;
  Figure lower = Reason::absent;  // The tables' dL and dU, one-sided at 1 − level.
  Figure upper = Reason::absent;
  std::optional<Zone> zone;
  /// Otherwise the table is too large, and a beta distribution has the exact mean and variance.
  bool is_exact = true;
  /// A lag of the response is among the predictors, which biases the statistic towards 2.
  bool has_lagged_response = false;
  /// The columns that the rows were sorted by, as in `SerialOrder`.
  std::optional<std::string> ordered_by;
  std::optional<std::string> ordered_within;
};

/// `residuals` are `InfluenceAnalysis::scaled_residuals`.
DurbinWatson durbin_watson(const Model& model, std::span<const double> residuals,
                           const SerialOrder& order, double level);

}  // namespace sumsq
