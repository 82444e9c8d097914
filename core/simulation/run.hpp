#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/simulation/sampler.hpp"
#include "core/steps/step.hpp"

namespace sumsq {

/// What is kept of a sample's fit. Everything is NaN if it had none.
struct Replicate {
  std::span<const double> coefficients;
  double ss_model;
  double ss_residual;
};

/// The replicates of one drawing so far. It keeps their statistics and nothing else, since any
/// sample can be drawn again from its index. The model must outlive it.
class Run {
 public:
  Run(const Model& fitted, const Drawing& asked);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  const Model& model;
  const Drawing drawing;
  const Universe universe;
  /// n!, if the method shuffles and they could all be tried.
  const std::optional<std::size_t> permutations;

  /// Draws what is lacking. With as many as there are permutations, it tries each once instead.
  void reach(std::size_t replicates);
  std::size_t size() const { return size_; }
  bool is_exact() const { return size_ == permutations; }
  Sampler sampler() const { return {universe, drawing, is_exact()}; }

  Replicate at(std::size_t index) const;
  /// The fit itself or, for a population, the truth.
  Replicate centre() const;
  /// A coefficient, r, R² or F. It is not finite where the replicate has none.
  double value(const QuantityId& statistic, const Replicate& replicate) const;
  /// Where a coefficient stands in a replicate.
  std::size_t place_of(const QuantityId& coefficient) const;

 private:
  std::vector<double> values_;
  std::size_t size_ = 0;
};

}  // namespace sumsq
