#pragma once

#include <boost/describe/enum.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace sumsq {

BOOST_DEFINE_ENUM_CLASS(Simulating, shuffle, bootstrap, residuals, population)
/// Skewed errors are exponential. Fanning ones have an SD that grows ninefold along the fit.
BOOST_DEFINE_ENUM_CLASS(ErrorShape, normal, skewed, fanning)

/// What is left out is as in the fit.
struct Population {
  std::optional<std::vector<double>> truth;  // One for each coefficient that has an estimate.
  std::optional<double> sigma;
  std::optional<std::size_t> size;  // This and the SD of x are for a line.
  std::optional<double> spread;
  std::optional<ErrorShape> errors;

  bool operator==(const Population&) const = default;
};

/// All that the draws depend on.
struct Drawing {
  Simulating method;
  std::uint32_t seed;
  Population population;

  bool operator==(const Drawing&) const = default;
};

struct SimulationRequest {
  Drawing drawing;
  std::size_t replicates;
  /// A coefficient, r, rSquared or f, by a name that a check takes.
  std::optional<std::string> statistic;
  /// Refuse a statistic or a population that does not suit the model. The page does not, because
  /// it keeps its choices while its user tries other formulas.
  bool strict;
};

}  // namespace sumsq
