#include "core/diagnostics/normality.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <ranges>
#include <vector>

#include "core/inference/coefficients.hpp"
#include "core/inference/significance.hpp"
#include "core/numeric/distributions.hpp"

namespace sumsq {
namespace {

constexpr std::size_t most_for_shapiro = 5000;

double polynomial(std::initializer_list<double> coefficients, double x) {
  double sum = 0;
  for (const double coefficient : std::views::reverse(coefficients)) sum = sum * x + coefficient;
  return sum;
}

// Returns Royston's coefficients for the Shapiro-Wilk test. They are normal scores, with a
// correction to the outermost one or two at each end, scaled so that their squares add up to 1.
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

// Returns the p-value of the Shapiro-Wilk statistic W. Royston's transformation of W is close to
// normal, with a mean and a standard deviation that depend on n.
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
