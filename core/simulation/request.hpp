// The settings of a simulation: the resampling method, the seed, the population to sample from, and
// the statistic to report.
#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace sumsq {

/// How samples are drawn: by permuting the responses, by resampling rows, by resampling residuals,
/// or by generating new errors around a known population model.
BOOST_DEFINE_ENUM_CLASS(Simulating, shuffle, bootstrap, residuals, population)
/// The distribution of a population's errors. Skewed errors are exponential. Fanning errors are
/// heteroscedastic: their standard deviation grows ninefold from one end of the fit to the other.
BOOST_DEFINE_ENUM_CLASS(ErrorShape, normal, skewed, fanning)

/// The population to draw samples from. A field that is left empty takes its value from the fit.
struct Population {
  /// The true value of each coefficient that the fit could estimate.
  std::optional<std::vector<double>> truth;
  std::optional<double> sigma;
  /// The number of observations in each simulated sample. It and `spread`, the standard deviation
  /// of x, can be chosen only for a simple linear regression.
  std::optional<std::size_t> size;
  std::optional<double> spread;
  std::optional<ErrorShape> errors;

  bool operator==(const Population&) const = default;
};

/// The settings that determine the random samples. For one model, equal settings give equal
/// samples.
struct Drawing {
  Simulating method;
  std::uint32_t seed;
  Population population;

  bool operator==(const Drawing&) const = default;
};

struct SimulationRequest {
  Drawing drawing;
  std::size_t replicates;
  /// The statistic to report: a coefficient, `r`, `rSquared` or `f`, named as for `--check`.
  std::optional<std::string> statistic;
  /// If true, a statistic or population setting that does not suit the model is refused. The page
  /// passes false, because it keeps its settings while the user tries other formulas.
  bool strict;
};

}  // namespace sumsq
