#include "core/simulation/sampler.hpp"

#include <algorithm>
#include <cmath>

#include <span>

#include "core/numeric/random.hpp"

namespace sumsq {
namespace {

using Eigen::Index;

// A bootstrap sample is rank deficient if one of its columns has a norm below this once the earlier
// columns are projected out. Before resampling, the columns are orthonormal and accurate to about
// 1e-16. Rows whose leverages differ by a factor of 1e10 are still told apart.
constexpr double least_independent = 1e-12;
// A residual sum of squares below this share of the errors' sum of squares is rounding error.
constexpr double least_residual = 1e-14;

// Rearranges `order` into permutation number `index`, by reading `index` as digits in the factorial
// number system.
void permutation_at(std::size_t index, std::span<std::size_t> order) {
  for (std::size_t i = 0; i < order.size(); ++i) {
    const std::size_t left = order.size() - i;
    std::swap(order[i], order[i + index % left]);
    index /= left;
  }
}

}  // namespace

Sampler::Sampler(const SamplingModel& sampling, const Drawing& drawing, bool is_exhaustive)
    : picks(sampling.size()),
      errors(sampling.size()),
      change(sampling.rank()),
      sampling_(sampling),
      drawing_(drawing),
      is_exhaustive_(is_exhaustive),
      means_(Eigen::VectorXd::Zero(errors.size())),
      pool_(sampling.residuals) {
  for (Index j = 0; j < change.size(); ++j)
    means_ += sampling.coordinates[j] * sampling.axes.col(j);
  if (drawing.method == Simulating::shuffle) pool_ += means_;
  // With weights, or without an intercept, the residuals need not have mean 0. Errors must, so the
  // residuals are centred before they are resampled.
  if (drawing.method == Simulating::residuals) pool_.array() -= pool_.mean();
  if (drawing.method != Simulating::bootstrap) return;
  rows_.resize(errors.size(), change.size() + 1);
  triangle_.resize(change.size(), change.size() + 1);
}

void Sampler::pick(std::size_t index) {
  Random random(std::uint64_t{drawing_.seed} << 32U | index);
  if (drawing_.method == Simulating::population) {
    const bool is_skewed = drawing_.population.errors == ErrorShape::skewed;
    for (Index i = 0; i < errors.size(); ++i)
      errors[i] =
          sampling_.error_sizes[i] * (is_skewed ? random.exponential() - 1 : random.normal());
  } else if (drawing_.method == Simulating::shuffle) {
    std::ranges::generate(picks, [row = 0U] mutable { return row++; });
    is_exhaustive_ ? permutation_at(index, picks) : random.shuffle(picks, picks.size());
  } else {
    const auto size = static_cast<std::uint32_t>(picks.size());
    for (std::size_t& each : picks) each = random.below(size);
  }
}

bool Sampler::draw(std::size_t index) {
  pick(index);
  if (drawing_.method == Simulating::bootstrap) return fit_rows();
  if (drawing_.method != Simulating::population) {
    for (Index i = 0; i < errors.size(); ++i) errors[i] = pool_[static_cast<Index>(picks[i])];
  }
  if (drawing_.method == Simulating::shuffle) errors -= means_;
  fit_errors();
  return true;
}

void Sampler::fit_errors() {
  const double length = errors.squaredNorm();
  ss_model = 0;
  for (Index j = 0; j < change.size(); ++j) {
    change[j] = sampling_.axes.col(j).dot(errors);
    const double coordinate = sampling_.coordinates[j] + change[j];
    if (j > 0 || !sampling_.intercept) ss_model += coordinate * coordinate;
  }
  ss_residual = length - change.squaredNorm();
  if (ss_residual <= least_residual * length) ss_residual = 0;
}

// Fits the resampled rows by modified Gram-Schmidt, with their original residuals as a last column.
// Returns false if the sample is rank deficient.
bool Sampler::fit_rows() {
  const Index rank = change.size();
  for (Index j = 0; j <= rank; ++j) {
    const double* from = j < rank ? sampling_.axes.col(j).data() : pool_.data();
    double* to = rows_.col(j).data();
    for (const std::size_t each : picks) *to++ = from[each];
  }
  const double length = rows_.col(rank).squaredNorm();
  ss_model = 0;
  for (Index j = 0; j < rank; ++j) {
    const double square = rows_.col(j).squaredNorm();
    if (square <= least_independent * least_independent) return false;
    double coordinate = sampling_.coordinates[j];
    for (Index k = j + 1; k <= rank; ++k) {
      const double multiple = triangle_(j, k) = rows_.col(j).dot(rows_.col(k)) / square;
      rows_.col(k) -= multiple * rows_.col(j);
      coordinate += multiple * (k < rank ? sampling_.coordinates[k] : 1);
    }
    if (j > 0 || !sampling_.intercept) ss_model += coordinate * coordinate * square;
  }
  for (Index j = rank; j-- > 0;) {
    change[j] = triangle_(j, rank);
    for (Index k = j + 1; k < rank; ++k) change[j] -= triangle_(j, k) * change[k];
  }
  ss_residual = rows_.col(rank).squaredNorm();
  if (ss_residual <= least_independent * least_independent * length) ss_residual = 0;
  if (ss_model <= least_independent * least_independent * length) ss_model = 0;
  return true;
}

}  // namespace sumsq
