#include "core/simulation/run.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/limits.hpp"
#include "core/progress.hpp"
#include "core/steps/kind.hpp"

namespace sumsq {
namespace {

constexpr std::size_t rows_between_reports = 200'000;

// Returns the factorial of `size`, or nothing if that exceeds the limit on replicates.
std::optional<std::size_t> permutations_of(std::size_t size) {
  std::size_t count = 1;
  for (; size > 1 && count <= limits::replicates; --size)
    count *= std::min(size, std::size_t{1000});
  return count <= limits::replicates ? std::optional(count) : std::nullopt;
}

}  // namespace

Run::Run(const Model& fitted, const Drawing& asked)
    : model(fitted),
      drawing(asked),
      sampling(sampling_model_of(fitted, asked)),
      permutations(asked.method == Simulating::shuffle ? permutations_of(sampling.size())
                                                       : std::nullopt) {}

void Run::reach(std::size_t replicates) {
  const std::size_t rank = sampling.rank();
  const std::size_t wanted = std::min(replicates, permutations.value_or(replicates));
  const std::size_t most = std::min(limits::replicates, limits::simulated_values / rank);
  if (wanted > most) throw Refusal(issue::NotSimulated{SimulationFault::too_many, most});
  if (is_exact() != (wanted == permutations)) size_ = 0;
  values_.resize(wanted * (rank + 2));
  const std::size_t first = std::exchange(size_, wanted);
  if (first >= wanted) return;
  Sampler drawer = sampler();
  const std::size_t stride = 1 + rows_between_reports / (sampling.size() * rank);
  for (std::size_t i = first; i < wanted; ++i) {
    if ((i - first) % stride == 0) report_progress(Stage::drawing, i - first, wanted - first);
    const std::span<double> kept = std::span(values_).subspan(i * (rank + 2), rank + 2);
    if (!drawer.draw(i)) {
      std::ranges::fill(kept, NAN);
      continue;
    }
    for (Eigen::Index j = 0; j < drawer.change.size(); ++j) {
      const double shift = sampling.to_coefficients.row(j).dot(drawer.change);
      // A shuffle with no association must have a slope of exactly 0, and not the rounding error
      // that this sum leaves when its terms cancel.
      const double sum = sampling.coefficients[j] + shift;
      kept[j] = std::abs(sum) <= 1e-13 * std::abs(shift) ? 0 : sum;
    }
    kept[rank] = drawer.ss_model;
    kept[rank + 1] = drawer.ss_residual;
  }
}

Replicate Run::at(std::size_t index) const {
  const std::size_t rank = sampling.rank();
  const std::span<const double> kept = std::span(values_).subspan(index * (rank + 2), rank + 2);
  return {kept.first(rank), kept[rank], kept[rank + 1]};
}

Replicate Run::centre() const {
  const double unexplained =
      drawing.method == Simulating::population ? NAN : sampling.residuals.squaredNorm();
  return {{sampling.coefficients.data(), sampling.rank()},
          sampling.coordinates.squaredNorm(),
          unexplained};
}

std::size_t Run::place_of(const QuantityId& coefficient) const {
  return model.basis.position_of(coefficient.term).value_or(0);
}

double Run::value(const QuantityId& statistic, const Replicate& replicate) const {
  const auto& [coefficients, ss_model, ss_residual] = replicate;
  if (statistic.kind == &kind::estimate) return coefficients[place_of(statistic)];
  const double explained = ss_model <= 1e-26 * ss_residual ? 0 : ss_model;
  if (statistic.kind == &kind::f)
    return explained / static_cast<double>(sampling.df_model()) / ss_residual *
           static_cast<double>(sampling.df_residual());
  const double share = explained / (explained + ss_residual);
  return statistic.kind == &kind::r ? std::copysign(std::sqrt(share), coefficients.back()) + 0.0
                                    : share;
}

}  // namespace sumsq
