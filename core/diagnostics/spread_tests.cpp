// This file has the tests that sort the observations: Goldfeld-Quandt, Brown-Forsythe and Spearman.
// The others are in auxiliary_tests.cpp.
#include "core/diagnostics/spread_tests.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include "core/design/lookup.hpp"
#include "core/diagnostics/serial_order.hpp"
#include "core/fit/row_values.hpp"
#include "core/inference/breakdown.hpp"
#include "core/inference/coefficients.hpp"
#include "core/inference/ordered.hpp"

namespace sumsq {
namespace {

std::vector<double> keys_of(const Model& model, const OrderChoice& order, SpreadTest& test) {
  if (!order.column) {
    if (model.df_model() != 1) return row_column(model, &RowValues::fitted);
    test.ordered_by = model.design.columns[model.basis.columns().back()].title;
    return column_values(model, model.basis.columns().back(), 0, model.rows());
  }
  test.ordered_by = order.column;
  return sorting_keys(model, column_named(model.design.frame->table, *order.column));
}

// Refits the model to one group of the Goldfeld-Quandt test: the first `left` observations in
// `entries`, which are sorted (key, row index) pairs. Returns that fit's residual sum of squares
// and rank.
template <class Entries>
std::pair<Wide, std::size_t> fit_first(const Model& model, Entries&& entries, double left) {
  const Design& whole = model.design;
  Weights weights{.frequencies = false, .values = std::vector<DoubleDouble>(model.rows())};
  auto is_taken = std::make_shared<std::vector<std::uint16_t>>(model.rows());
  std::vector<DoubleDouble> roots(model.rows());
  for (const auto& [key, i] : std::forward<Entries>(entries)) {
    const double taken = std::min(left, whole.count(i));
    left -= taken;
    (*is_taken)[i] = taken > 0 ? 1 : 0;
    weights.values[i] = whole.precision(i) * DoubleDouble{taken};
    roots[i] = sqrt(weights.values[i]);
  }
  weights.roots = whole.weights ? Series::of_values(std::move(roots), 0, 1)
                                : Series::of_levels(is_taken, 1, -1, {});
  Design part = whole;
  part.weights = std::make_shared<const Weights>(std::move(weights));
  const CrossProducts products(part);
  const Basis basis(part, products, model.basis.columns());
  return {basis.project(part.response()).residual_ss, basis.rank()};
}

Decision goldfeld_quandt(const Model& model, const Ordered& order, std::size_t ends,
                         SpreadTest& test) {
  if (ends == 0 || ends > model.n() / 2) return {Law::f, Reason::too_few_rows};
  const auto size = static_cast<double>(ends);
  const auto [low, low_rank] = fit_first(model, order.entries(), size);
  const auto [high, high_rank] = fit_first(model, std::views::reverse(order.entries()), size);
  if (std::max(low_rank, high_rank) >= ends) return {Law::f, Reason::too_few_rows};
  test.low = {ends, low};
  test.high = {ends, high};
  Decision decision{Law::f, Reason::perfect_fit, ends - high_rank, ends - low_rank};
  if (!low.is_zero()) decision.statistic = high / decision.df / (low / decision.df2);
  return decision;
}

Decision brown_forsythe(const Model& model, const Ordered& order, std::span<const double> residuals,
                        SpreadTest& test) {
  // The rows are split at the median of the sort key. If the median falls between two values,
  // splitting just after the lower value gives the same groups.
  const double middle =
      std::ranges::find(order.entries(), order.place(0.5).below, &Ordered::Entry::second)->first;
  if (order.entries().back().first == middle) return {Law::t, Reason::same_order};
  if (model.n() < 3) return {Law::t, Reason::too_few_rows};
  const Wide length = sqrt(model.ss_residual());
  DoubleDouble squares;
  for (Half* half : {&test.low, &test.high}) {
    std::vector<double> own(model.rows(), NAN);
    for (const auto& [key, i] : order.entries()) {
      if ((key > middle) == (half == &test.high)) own[i] = residuals[i];
    }
    const Ordered group(model.design, own);
    const double median = group.quantile(0.5);
    const auto sum = [&](auto term) {
      DoubleDouble total;
      for (const Ordered::Entry& entry : group.entries())
        total = total + DoubleDouble{group.count_of(entry) * term(std::abs(entry.first - median))};
      return total;
    };
    const double mean = sum([](double distance) { return distance; }).hi / group.size();
    squares = squares + sum([&](double distance) { return (distance - mean) * (distance - mean); });
    *half = {static_cast<std::size_t>(group.size()), mean * length};
  }
  if (std::sqrt(squares.hi) <= negligible_share) return {Law::t, Reason::equal_residuals};
  const Wide pooled = sqrt(Wide(squares) / (model.n() - 2)) * length;
  test.pooled_sd = pooled;
  const Wide error = pooled * sqrt(1 / Wide(test.low.n) + 1 / Wide(test.high.n));
  return {Law::t, (test.low.spread.value() - test.high.spread.value()) / error, model.n() - 2};
}

Decision spearman(const Model& model, const Ordered& order, std::span<const double> residuals,
                  SpreadTest& test) {
  if (model.n() < 3) return {Law::t, Reason::too_few_rows};
  std::vector<double> sizes(residuals.size());
  std::ranges::transform(residuals, sizes.begin(), [](double each) { return std::abs(each); });
  const std::vector<double> x = order.ranks();
  const std::vector<double> y = Ordered(model.design, sizes).ranks();
  const double middle = (order.size() + 1) / 2;
  const auto sum = [&](const std::vector<double>& a, const std::vector<double>& b) {
    DoubleDouble total;
    for (std::size_t i = 0; i < a.size(); ++i)
      total =
          total + two_product(a[i] - middle, b[i] - middle) * DoubleDouble{model.design.count(i)};
    return Wide(total);
  };
  const std::array sums{sum(x, x), sum(y, y), sum(x, y)};
  if (sums[1].is_zero()) return {Law::t, Reason::equal_residuals};
  test.r = sums[2] / sqrt(sums[0] * sums[1]);
  const Wide n = model.n();
  if (6 * (sums[0] + sums[1]) >= n * (square(n) - 1))
    test.rank_squares = sums[0] + sums[1] - 2 * sums[2];
  const Wide left = sums[0] * sums[1] - square(sums[2]);
  if (left <= 0) return {Law::t, Reason::perfect_fit, model.n() - 2};
  return {Law::t, sums[2] * sqrt((n - 2) / left), model.n() - 2};
}

Decision test_in_order(const Model& model, std::span<const double> residuals,
                       const OrderChoice& choice, SpreadTest& test) {
  const Ordered order(model.design, keys_of(model, choice, test));
  if (order.entries().size() < model.rows()) return {Law::t, Reason::missing};
  if (order.entries().front().first == order.entries().back().first)
    return {Law::t, Reason::same_order};
  if (test.kind == SpreadKind::spearman) return spearman(model, order, residuals, test);
  if (test.kind == SpreadKind::brown_forsythe) return brown_forsythe(model, order, residuals, test);
  const auto usual = static_cast<std::size_t>(3 * order.size() / 8);
  try {
    return goldfeld_quandt(model, order, choice.ends.value_or(usual), test);
  } catch (const Refusal&) {
    return {Law::f, Reason::beyond_precision};
  }
}

}  // namespace

SpreadTest test_spread(const Model& model, std::span<const double> residuals, SpreadKind kind,
                       const OrderChoice& order, double level) {
  SpreadTest test{kind};
  if (const std::optional<Reason> reason = why_no_residuals(model)) {
    test.decision.statistic = *reason;
  } else if (kind <= SpreadKind::white_special) {
    test = regress_squares(model, kind);
  } else {
    test.decision = test_in_order(model, residuals, order, test);
  }
  test.decision = decided(test.decision, level);
  return test;
}

}  // namespace sumsq
