#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/simulation/theory.hpp"

namespace sumsq {

/// Over the replicates that could be fitted. The limits are percentiles.
struct SimulatedCoefficient {
  std::string term;
  Figure mean = Reason::aliased;
  Figure std_error = Reason::aliased;
  Figure lower = Reason::aliased;
  Figure upper = Reason::aliased;
  /// For a population: the share of the t intervals that hold the true value.
  Figure coverage = Reason::absent;
};

/// The statistic that is looked at, beside what the formulas say of it.
struct SimulatedStatistic {
  QuantityId id;
  /// Its value in the fit or, for a coefficient in a population, the true one.
  Figure centre;
  std::size_t count;  // Of the replicates that have a value.
  Spread simulated;
  Spread formula;
  Spread two_errors;  // For a bootstrap: the estimate ± 2 SE.
  /// For a shuffle, the replicates that are at least as extreme, ties included.
  std::size_t as_far = 0;
  std::optional<std::size_t> in_smaller_tail;  // If it has two.
  std::optional<std::size_t> covering;
};

struct Simulation {
  Simulating method;
  std::size_t replicates;
  std::uint32_t seed;
  std::size_t discarded;
  std::vector<SimulatedCoefficient> coefficients;
  SimulatedStatistic statistic;
  Figure p = Reason::absent;
  Figure p_doubled = Reason::absent;
  bool exact;
};

/// The statistics that mean something under this method, the usual one first.
std::vector<QuantityId> statistics_for(const Run& run);
QuantityId chosen_statistic(const Run& run, const SimulationRequest& request);

/// Whether a shuffle is at least as far from no association as the data, or as far on their side.
bool is_as_far(const Run& run, const Replicate& replicate);
bool is_in_tail(const Run& run, const Replicate& replicate, int side);
/// −1 or 1: the side that has fewer shuffles at or beyond the data.
int smaller_tail(const Run& run);

/// Half the width of a replicate's t interval for a coefficient.
class Margin {
 public:
  Margin(const Run& run, std::size_t place, double level);
  double of(const Replicate& replicate) const;
  bool covers(const Replicate& replicate) const;

 private:
  std::size_t place_;
  double truth_;
  double factor_;
};

/// The finite values, in ascending order.
std::vector<double> sorted_values(const Run& run, const QuantityId& statistic);
/// As R interpolates by default.
double percentile(std::span<const double> sorted, double share);

Simulation summarize_run(const Run& run, const Report& report, const QuantityId& statistic);

}  // namespace sumsq
