#include "core/diagnostics/unusual.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>

#include "core/inference/coefficients.hpp"
#include "core/inference/significance.hpp"
#include "core/numeric/distributions.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_rows_named = 12;
// A relative margin on each cutoff, so that rounding error does not decide the result for a measure
// that equals its cutoff exactly.
constexpr double margin_of_ties = 1e-13;

Flagged flag(const Model& model, Rule rule, const Figure& cutoff, std::span<const double> measures,
             const Wide& unit = 1) {
  Flagged result{rule, cutoff};
  if (!cutoff.defined()) return result;
  const double least = (cutoff.value() / unit).to_double() *
                       (rule == Rule::residual ? 1 - margin_of_ties : 1 + margin_of_ties);
  std::vector<std::pair<double, std::size_t>> beyond;
  for (std::size_t i = 0; i < measures.size(); ++i) {
    if (std::abs(measures[i]) > least)
      beyond.emplace_back(std::abs(measures[i]), model.design.row_number(i));
  }
  result.count = beyond.size();
  std::ranges::sort(beyond, std::greater());
  beyond.resize(std::min(beyond.size(), most_rows_named));
  for (const auto& entry : beyond) result.rows.push_back(entry.second);
  std::ranges::sort(result.rows);
  return result;
}

}  // namespace

Unusual find_unusual(const Model& model, const InfluenceAnalysis& influence, double level) {
  const Influence& rows = influence.rows;
  const auto n = static_cast<double>(model.n());
  const auto rank = static_cast<double>(model.basis.rank());
  const auto df = static_cast<double>(model.df_residual());
  const std::optional<Reason> none = rank == 0 ? Reason::no_predictors : why_no_residuals(model);
  const auto cutoff = [&](double least_df, const std::function<Wide()>& value) -> Figure {
    if (none || df < least_df) return none.value_or(Reason::too_few_rows);
    return value();
  };

  // If the other rows fit perfectly once a row is deleted, that row's studentized residual is
  // infinite. It was stored as NaN, but must be flagged.
  std::vector<double> studentized = rows.studentized;
  for (std::size_t i = 0; i < model.rows() && !none && df > 1; ++i) {
    if (std::isnan(studentized[i]) && rows.leverage[i] < 1) studentized[i] = HUGE_VAL;
  }
  std::vector<double> largest(model.rows());
  Dfbetas(model, rows).each_row(0, model.rows(), [&](std::size_t i, std::span<const double> row) {
    for (const double value : row) largest[i] = std::max(largest[i], std::abs(value));
  });
  Unusual result{{
      flag(model, Rule::residual, cutoff(1, [&] { return 2 * sqrt(model.ss_residual() / df); }),
           influence.scaled_residuals, sqrt(model.ss_residual())),
      flag(model, Rule::leverage, 2 * Wide(rank) / n, rows.leverage),
      flag(model, Rule::studentized,
           cutoff(2, [&] { return t_beyond((1 - level) / 2 / n, df - 1); }), studentized),
      flag(model, Rule::cooks_distance, cutoff(1, [&] { return f_beyond(0.5, rank, df); }),
           rows.cooks_distance),
      flag(model, Rule::dffits, cutoff(2, [&] { return 2 * sqrt(Wide(rank) / n); }), rows.dffits),
      flag(model, Rule::dfbetas, cutoff(2, [&] { return 2 / sqrt(Wide(n)); }), largest),
  }};

  for (std::size_t i = 0; i < model.rows() && result.of_leverage_one.size() < most_rows_named;
       ++i) {
    if (rows.leverage[i] >= 1) result.of_leverage_one.push_back(model.design.row_number(i));
  }

  const auto size = [](double t) { return std::isnan(t) ? -1 : std::abs(t); };
  const auto furthest = std::ranges::max_element(studentized, {}, size);
  if (!std::isfinite(*furthest)) return result;
  result.outlier = model.design.row_number(furthest - studentized.begin());
  result.studentized = Wide(*furthest);
  result.p =
      Figure::probability(std::min(Wide(1), n * f_upper_tail(square(Wide(*furthest)), 1, df - 1)));
  result.log10_p = log10_of(result.p);
  return result;
}

}  // namespace sumsq
