// Summarises a simulation's replicates as standard errors, percentile intervals, coverage and
// permutation p-values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/simulation/theory.hpp"

namespace sumsq {

/// A coefficient's simulated distribution, over the replicates that could be fitted. `lower` and
/// `upper` are the limits of the percentile interval.
struct SimulatedCoefficient {
  std::string term;
  Figure mean = Reason::aliased;
  Figure std_error = Reason::aliased;
  Figure lower = Reason::aliased;
  Figure upper = Reason::aliased;
  /// The share of the replicates' t intervals that contain the true value. It is set only when
  /// sampling from a population.
  Figure coverage = Reason::absent;
};

/// The simulated distribution of the chosen statistic, beside what theory predicts for it.
struct SimulatedStatistic {
  QuantityId id;
  /// The statistic's value in the original fit or, for a coefficient of a population, its true
  /// value.
  Figure centre;
  /// The number of replicates in which the statistic is defined.
  std::size_t count;
  Spread simulated;
  Spread formula;
  /// The interval estimate ± 2 SE. It is set only for the bootstrap of a coefficient.
  Spread two_errors;
  /// The number of shuffles that are at least as extreme as the data, ties included.
  std::size_t as_far = 0;
  /// The number of shuffles in the smaller tail. It is set only for a signed statistic: a slope or
  /// r.
  std::optional<std::size_t> in_smaller_tail;
  /// The number of replicates whose t interval contains the population's true coefficient.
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

/// Returns the statistics that are meaningful under the run's method, with the default first.
std::vector<QuantityId> statistics_for(const Run& run);
QuantityId chosen_statistic(const Run& run, const SimulationRequest& request);

/// Returns whether a shuffle shows at least as strong an association as the data, in any direction.
bool is_as_extreme(const Run& run, const Replicate& replicate);
/// Returns whether a shuffle's r is at least the observed r (`side` is 1) or at most it (−1).
bool is_in_tail(const Run& run, const Replicate& replicate, int side);
/// Returns the tail that has fewer shuffles at or beyond the observed r: 1 for upper, −1 for lower.
int smaller_tail(const Run& run);

/// Computes the margin of error of a coefficient in any replicate: half the width of its t
/// interval.
class MarginOfError {
 public:
  MarginOfError(const Run& run, std::size_t place, double level);
  double of(const Replicate& replicate) const;
  bool covers(const Replicate& replicate) const;

 private:
  std::size_t place_;
  double truth_;
  double factor_;
};

/// Returns the statistic's finite values over all replicates, in ascending order.
std::vector<double> sorted_values(const Run& run, const QuantityId& statistic);
/// Returns the quantile at `share`, from 0 to 1, interpolated as R's `quantile()` does by default.
double percentile(std::span<const double> sorted, double share);

Simulation summarize_run(const Run& run, const Report& report, const QuantityId& statistic);

}  // namespace sumsq
