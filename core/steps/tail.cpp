#include "core/steps/tail.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/numeric/distributions.hpp"

namespace sumsq {
namespace {

constexpr int segments = 96;

std::optional<Law> law_of(Operation operation) {
  using enum Operation;
  if (operation == f_tail || operation == f_quantile) return Law::f;
  if (operation == chi_tail || operation == chi_quantile) return Law::chi_squared;
  const bool is_t = std::ranges::contains(
      std::array{t_tail, t_critical, t_above, t_below, t_quantile}, operation);
  return is_t ? std::optional(Law::t) : std::nullopt;
}

// Fills in the points of the density curve. The axis is extended to include the value `cut`, but to
// at most twice its usual length, so that an extreme statistic does not squash the curve.
void trace(TailArea& tail, double cut, double df, double df2) {
  double usual = 4;
  if (tail.law == Law::f) usual = std::min(f_beyond(0.01, df, df2), 10.0);
  if (tail.law == Law::chi_squared) usual = chi_squared_beyond(0.01, df);
  const double reach = std::clamp(1.25 * std::abs(cut), usual, 2 * usual);
  // With one (numerator) degree of freedom, the F and χ² densities are infinite at 0, so their
  // curves start just to the right of 0.
  const double start = tail.law == Law::t ? -reach : reach / segments;
  for (int i = 0; i <= segments; ++i) tail.x.push_back(std::lerp(start, reach, 1.0 * i / segments));
  for (const std::optional<double>& at : {tail.below, tail.above}) {
    if (at && *at > start && *at < reach) tail.x.insert(std::ranges::upper_bound(tail.x, *at), *at);
  }
  for (const double x : tail.x) {
    if (tail.law == Law::t) {
      tail.density.push_back(t_density(x, df));
    } else {
      tail.density.push_back(tail.law == Law::f ? f_density(x, df, df2)
                                                : chi_squared_density(x, df));
    }
  }
}

}  // namespace

std::optional<TailArea> tail_of(const Expression& formula, const ValueOf& value_of) {
  using enum Operation;
  const Operation operation = formula.operation;
  const std::optional<Law> law = law_of(operation);
  if (!law) return std::nullopt;
  const auto number = [&](const Expression& part) {
    const std::optional<Wide> value = evaluate_with(part, value_of);
    return value ? value->to_double() : NAN;
  };
  const bool is_critical = operation == t_critical || operation >= t_quantile;
  const double cut = number(is_critical ? formula : formula.operands[0]);
  if (!std::isfinite(cut)) return std::nullopt;
  TailArea tail{.law = *law, .above = cut};
  if (operation == t_tail || operation == t_critical) {
    tail.below = -std::abs(cut);
    tail.above = std::abs(cut);
  } else if (operation == t_below || (operation == t_quantile && cut < 0)) {
    std::swap(tail.below, tail.above);
  }
  trace(tail, cut, number(formula.operands[1]), number(formula.operands.back()));
  return tail;
}

}  // namespace sumsq
