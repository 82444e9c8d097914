#include "core/inference/residual_summary.hpp"

#include <algorithm>

#include "core/fit/row_values.hpp"

namespace sumsq {

ResidualSummary summarize_residuals(const Model& model) {
  RowEvaluator evaluator(model);
  std::vector<DoubleDouble> residuals(model.n());
  evaluator.each(0, model.n(),
                 [&](std::size_t i, const RowValues& row) { residuals[i] = row.residual; });

  // Quantiles are asked for in rising order, so each search starts where the last one ended.
  auto unsorted = residuals.begin();
  const auto quantile = [&](double share) -> Figure {
    const double position = share * static_cast<double>(residuals.size() - 1);
    const auto below = residuals.begin() + static_cast<std::ptrdiff_t>(position);
    std::ranges::nth_element(unsorted, below, residuals.end(), {}, &DoubleDouble::hi);
    unsorted = below;
    DoubleDouble value = *below;
    if (const double rest = position - std::floor(position); rest > 0) {
      const auto above =
          std::ranges::min_element(below + 1, residuals.end(), {}, &DoubleDouble::hi);
      value = value + (*above - value) * DoubleDouble{rest};
    }
    return Wide(evaluator.cleaned(value)) * evaluator.unit();
  };
  const auto [least, most] = std::ranges::minmax(residuals, {}, &DoubleDouble::hi);
  return {Wide(least) * evaluator.unit(), quantile(0.25), quantile(0.5), quantile(0.75),
          Wide(most) * evaluator.unit()};
}

QuantilePlace place_of_quantile(const Model& model, double probability) {
  std::vector<std::pair<double, std::size_t>> ranked(model.n());
  RowEvaluator(model).each(
      0, model.n(), [&](std::size_t i, const RowValues& row) { ranked[i] = {row.residual.hi, i}; });
  const double position = probability * static_cast<double>(model.n() - 1);
  const auto below = ranked.begin() + static_cast<std::ptrdiff_t>(position);
  std::ranges::nth_element(ranked, below);
  const double share = position - std::floor(position);
  const auto above = share > 0 ? std::min_element(below + 1, ranked.end()) : below;
  return {below->second, above->second, share};
}

}  // namespace sumsq
