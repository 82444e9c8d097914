#include "core/diagnostics/residual_tests.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <ranges>
#include <vector>

#include "core/fit/row_values.hpp"
#include "core/inference/coefficients.hpp"
#include "core/inference/significance.hpp"
#include "core/numeric/distributions.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_for_shapiro = 5000;

std::optional<Reason> why_no_residuals(const Model& model) {
  if (model.df_residual() == 0) return Reason::no_residual_df;
  if (model.ss_residual().is_zero()) return zero_error_reason(model);
  return std::nullopt;
}

double polynomial(std::initializer_list<double> coefficients, double x) {
  double sum = 0;
  for (const double coefficient : std::views::reverse(coefficients)) sum = sum * x + coefficient;
  return sum;
}

// Normal scores, with the outermost one or two corrected. Their squares add up to 1.
std::vector<double> royston_scores(std::size_t n) {
  if (n == 3) return {-std::numbers::sqrt2 / 2, 0, std::numbers::sqrt2 / 2};
  const auto size = static_cast<double>(n);
  std::vector<double> scores(n);
  for (std::size_t i = 0; i < n; ++i)
    scores[i] = normal_quantile((static_cast<double>(i) + 0.625) / (size + 0.25));
  double squares = std::inner_product(scores.begin(), scores.end(), scores.begin(), 0.0);
  const double u = 1 / std::sqrt(size);
  const std::array outer{
      scores[n - 1] / std::sqrt(squares) +
          polynomial({0, 0.221157, -0.147981, -2.071190, 4.434685, -2.706056}, u),
      scores[n - 2] / std::sqrt(squares) +
          polynomial({0, 0.042981, -0.293762, -1.752461, 5.682633, -3.582633}, u)};
  const std::size_t corrected = n > 5 ? 2 : 1;
  double left = 1;
  for (std::size_t i = 0; i < corrected; ++i) {
    squares -= 2 * scores[i] * scores[i];
    left -= 2 * outer[i] * outer[i];
  }
  for (double& score : scores) score *= std::sqrt(left / squares);
  for (std::size_t i = 0; i < corrected; ++i) {
    scores[i] = -outer[i];
    scores[n - 1 - i] = outer[i];
  }
  return scores;
}

// A transform of W is close to normal, with a mean and a spread that depend on n.
double royston_p(double w, double n) {
  if (n == 3) return std::clamp(6 / std::numbers::pi * std::asin(std::sqrt(w)) - 2, 0.0, 1.0);
  const double y = std::log1p(-w);
  if (n > 11) {
    const double x = std::log(n);
    const double mean = polynomial({-1.5861, -0.31082, -0.083751, 0.0038915}, x);
    return normal_upper_tail((y - mean) / std::exp(polynomial({-0.4803, -0.082676, 0.0030302}, x)));
  }
  const double mean = polynomial({0.544, -0.39978, 0.025054, -6.714e-4}, n);
  const double spread = std::exp(polynomial({1.3822, -0.77857, 0.062767, -0.0020322}, n));
  return normal_upper_tail((-std::log(-2.273 + 0.459 * n - y) - mean) / spread);
}

}  // namespace

BreuschPagan breusch_pagan(const Model& model) {
  const auto undefined = [](Reason reason) { return BreuschPagan{reason, 0, reason, {}, reason}; };
  if (const std::optional<Reason> reason = why_no_residuals(model)) return undefined(*reason);
  std::vector<DoubleDouble> squares;
  double magnitude = 0;
  RowEvaluator evaluator(model);
  const double scale =
      (model.fit.bound.radius() / sqrt(model.ss_residual())).to_double() / relative_error;
  double looseness = 1;
  evaluator.each(0, model.rows(), [&](std::size_t i, const RowValues& row) {
    const DoubleDouble share = evaluator.share_of(row, i);
    squares.push_back(share * share);
    magnitude = std::max(magnitude, std::abs(share.hi) * scale);
    if (share.hi != 0) looseness = std::max(looseness, scale / std::abs(share.hi));
  });
  Design design = model.design;
  design.intercept = true;
  if (design.has_precisions()) design.weights = nullptr;
  const SeriesPointer response = Series::of_values(std::move(squares), magnitude, looseness);
  design.columns.back() = {.factors = {response}, .scale = response->scale};
  std::optional<Model> fitted;
  try {
    fitted.emplace(std::move(design));
  } catch (const Refusal&) {
    return undefined(Reason::beyond_precision);
  }
  const Model& auxiliary = *fitted;
  if (auxiliary.df_model() == 0) return undefined(Reason::no_predictors);
  if (auxiliary.ss_total().is_zero()) return undefined(Reason::equal_residuals);

  BreuschPagan test{.df = auxiliary.df_model(),
                    .r_squared = auxiliary.ss_model() / auxiliary.ss_total()};
  test.statistic = test.r_squared.value() * model.n();
  test.p = Figure::probability(
      chi_squared_upper_tail(test.statistic.value().to_double(), static_cast<double>(test.df)));
  test.log10_p = log10_of(test.p);
  return test;
}

DurbinWatson durbin_watson(const Model& model, std::span<const double> residuals) {
  if (const std::optional<Reason> reason = why_no_residuals(model)) return {*reason};
  DoubleDouble sum;
  for (std::size_t i = 1; i < residuals.size(); ++i) {
    const double step = residuals[i] - residuals[i - 1];
    sum = sum + DoubleDouble{step * step};
  }
  return {Wide(sum)};
}

ShapiroWilk shapiro_wilk(const Model& model, std::span<const double> residuals) {
  const auto undefined = [](Reason reason) { return ShapiroWilk{reason, reason, {}, reason}; };
  if (const std::optional<Reason> reason = why_no_residuals(model)) return undefined(*reason);
  if (model.n() < 3 || model.n() > most_for_shapiro) return undefined(Reason::size_for_shapiro);
  std::vector<double> ordered;
  for (std::size_t i = 0; i < residuals.size(); ++i) {
    ordered.insert(ordered.end(), static_cast<std::size_t>(model.design.count(i)), residuals[i]);
  }
  std::ranges::sort(ordered);
  if (ordered.front() == ordered.back()) return undefined(Reason::equal_residuals);
  const auto n = static_cast<double>(ordered.size());
  const double mean = std::reduce(ordered.begin(), ordered.end()) / n;
  for (double& value : ordered) value -= mean;
  const auto along = [&](const std::vector<double>& other) {
    return std::inner_product(ordered.begin(), ordered.end(), other.begin(), 0.0);
  };
  const Wide correlation =
      std::min(1.0, along(royston_scores(ordered.size())) / std::sqrt(along(ordered)));
  const Figure p = Figure::probability(royston_p(square(correlation).to_double(), n));
  return {square(correlation), p, log10_of(p), correlation};
}

}  // namespace sumsq
