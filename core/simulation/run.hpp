// Stores the replicates of a simulation, and draws more of them on demand.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/simulation/sampler.hpp"
#include "core/steps/step.hpp"

namespace sumsq {

/// The coefficients and sums of squares of one simulated sample. They are all NaN if the sample
/// could not be fitted.
struct Replicate {
  std::span<const double> coefficients;
  double ss_model;
  double ss_residual;
};

/// One simulation: the random samples (replicates) drawn so far with one method and seed. Only
/// their statistics are stored, because any sample can be drawn again from its index. The model
/// must outlive this object.
class Run {
 public:
  Run(const Model& fitted, const Drawing& asked);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  const Model& model;
  const Drawing drawing;
  const SamplingModel sampling;
  /// The number of permutations, n!. It is set only when shuffling, and only if n! is small enough
  /// for an exact test.
  const std::optional<std::size_t> permutations;

  /// Draws more replicates, or drops some, until there are `replicates` of them. If that is enough
  /// to cover all n! permutations, each permutation is used exactly once instead.
  void reach(std::size_t replicates);
  std::size_t size() const { return size_; }
  bool is_exact() const { return size_ == permutations; }
  Sampler sampler() const { return {sampling, drawing, is_exact()}; }

  Replicate at(std::size_t index) const;
  /// Returns the fit of the original data or, when sampling from a population, the true model.
  Replicate centre() const;
  /// Returns a replicate's value of a coefficient, r, R² or F. The result is NaN or infinite if the
  /// statistic is undefined for that replicate.
  double value(const QuantityId& statistic, const Replicate& replicate) const;
  /// Returns the index of a coefficient in `Replicate::coefficients`.
  std::size_t place_of(const QuantityId& coefficient) const;

 private:
  std::vector<double> values_;
  std::size_t size_ = 0;
};

}  // namespace sumsq
