#include "core/inference/covariance.hpp"

#include <algorithm>

#include "core/fit/combinations.hpp"
#include "core/fit/leverage.hpp"
#include "core/fit/row_values.hpp"

namespace sumsq {
namespace {

DoubleDouble enlarged(DoubleDouble term, Robust robust, std::span<const DoubleDouble> leverage,
                      std::size_t row) {
  if (robust >= Robust::hc2) term = term / (DoubleDouble{1} - leverage[row]);
  if (robust == Robust::hc3) term = term / (DoubleDouble{1} - leverage[row]);
  return term;
}

// Computes the sandwich estimator. Each estimate can be written as Σ aᵢwᵢyᵢ, where `sensitivities`
// computes aᵢ from row i of the design. Its robust variance is Σ (aᵢwᵢeᵢ)², with the correction
// that HC1, HC2 or HC3 applies to each term.
Covariance sandwich(const Model& model, Robust robust, const Combinations& sensitivities,
                    bool only_variances) {
  const std::vector<DoubleDouble> leverage =
      robust >= Robust::hc2 ? leverages(model) : std::vector<DoubleDouble>{};
  if (std::ranges::any_of(leverage, [](DoubleDouble h) { return h.hi == 1 && h.lo == 0; }))
    return {Reason::leverage_one};

  RowEvaluator evaluator(model);
  const auto first_of = [&](std::size_t j) { return only_variances ? j : 0; };
  std::vector<std::vector<DoubleDouble>> sums;
  sums.reserve(sensitivities.size());
  for (std::size_t j = 0; j < sensitivities.size(); ++j) sums.emplace_back(j + 1 - first_of(j));
  std::span<const RowValues> block;
  sensitivities.each_row([&](std::size_t i, std::span<const DoubleDouble> a) {
    if (i % block_rows == 0) block = evaluator.block(i, std::min(block_rows, model.rows() - i));
    const DoubleDouble miss = evaluator.share_of(block[i % block_rows], i);
    const DoubleDouble size = enlarged(miss * miss, robust, leverage, i);
    for (std::size_t j = 0; j < a.size(); ++j) {
      for (std::size_t k = first_of(j); k <= j; ++k) {
        DoubleDouble& sum = sums[j][k - first_of(j)];
        sum = sum + a[j] * a[k] * size;
      }
    }
  });

  const Wide unit =
      model.ss_residual() * (robust == Robust::hc1 ? Wide(model.n()) / model.df_residual() : 1);
  Covariance result;
  for (std::size_t j = 0; j < sums.size(); ++j) {
    std::vector<Wide>& row = result.lower.emplace_back();
    for (std::size_t k = first_of(j); k <= j; ++k) {
      const Wide sum(sums[j][k - first_of(j)]);
      row.push_back(sum * sensitivities.unit(j) * sensitivities.unit(k) * unit);
    }
  }
  return result;
}

}  // namespace

Covariance covariance_of(const Model& model, std::optional<Robust> robust,
                         const std::vector<std::vector<Wide>>& combinations) {
  if (model.df_residual() == 0) return {Reason::no_residual_df};
  std::vector<std::vector<Wide>> sensitivities;
  sensitivities.reserve(combinations.size());
  for (const std::vector<Wide>& combination : combinations)
    sensitivities.push_back(model.basis.inverse_times(combination));
  if (robust) {
    std::vector<ScaledVector> scaled;
    for (std::vector<Wide>& sensitivity : sensitivities) {
      for (std::size_t j = 0; j < sensitivity.size(); ++j)
        sensitivity[j] = sensitivity[j] * model.products.unit(model.basis.columns()[j]);
      scaled.push_back(to_scaled_vector(sensitivity));
    }
    return sandwich(model, *robust, {model, scaled}, false);
  }
  Covariance result;
  for (std::size_t j = 0; j < sensitivities.size(); ++j) {
    std::vector<Wide>& row = result.lower.emplace_back();
    for (std::size_t k = 0; k <= j; ++k) {
      row.push_back(dot(combinations[k], sensitivities[j]) * model.ss_residual() /
                    model.df_residual());
    }
  }
  return result;
}

Covariance variances(const Model& model, std::optional<Robust> robust) {
  if (model.df_residual() == 0) return {Reason::no_residual_df};
  if (robust) return sandwich(model, *robust, Combinations::sensitivities(model), true);
  const Wide variance = model.ss_residual() / model.df_residual();
  Covariance result;
  for (std::size_t j = 0; j < model.basis.rank(); ++j)
    result.lower.push_back({model.basis.inverse(j, j) * variance});
  return result;
}

}  // namespace sumsq
