#include "core/diagnostics/lack_of_fit.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

#include "core/fit/row_values.hpp"

namespace sumsq {
namespace {

// Subdivides the groups so that rows stay together only if `key(row)` is equal too. `groups` holds
// each row's group number, and the result is the new number of groups.
template <class Key>
std::size_t refine(std::vector<std::size_t>& groups, const Key& key) {
  std::vector<std::tuple<std::size_t, double, double, std::size_t>> order;
  order.reserve(groups.size());
  for (std::size_t i = 0; i < groups.size(); ++i) {
    DoubleDouble value = key(i);
    if (std::isnan(value.hi)) value = {HUGE_VAL};
    order.emplace_back(groups[i], value.hi, value.lo, i);
  }
  std::ranges::sort(order);
  std::size_t count = 0;
  for (std::size_t i = 0; i < order.size(); ++i) {
    const auto [group, hi, lo, row] = order[i];
    const bool same = i > 0 && std::tuple(group, hi, lo, std::get<3>(order[i - 1])) == order[i - 1];
    count += same ? 0 : 1;
    groups[row] = count - 1;
  }
  return count;
}

std::size_t find_groups(const Frame& frame, std::vector<std::size_t>& groups) {
  std::size_t count = 1;
  const auto split = [&](const std::function<DoubleDouble(std::size_t)>& key) {
    if (count < groups.size()) count = refine(groups, key);
  };
  for (const auto& entry : frame.categories()) {
    split(
        [&](std::size_t i) { return DoubleDouble{static_cast<double>(entry.second->codes()[i])}; });
  }
  for (const Column* column : frame.predictor_columns()) {
    const auto is_own = [&](const auto& entry) { return entry.second->column() == column; };
    std::map<std::string, double> codes;
    if (!frame.reads_words(*column)) {
      split([&](std::size_t i) { return column->numbers.precise(frame.kept()[i]); });
    } else if (std::ranges::none_of(frame.categories(), is_own)) {
      split([&](std::size_t i) {
        const std::string word = frame.table.cell_text(frame.kept()[i], *column);
        return DoubleDouble{codes.try_emplace(word, codes.size()).first->second};
      });
    }
  }
  return count;
}

}  // namespace

LackOfFit test_lack_of_fit(const Model& model) {
  const Design& design = model.design;
  std::vector<std::size_t> groups(model.rows());
  const std::size_t count = find_groups(*design.frame, groups);
  LackOfFit result;
  NestedTest& test = result.test;
  test.df = count - model.basis.rank();
  test.error_df = model.n() - count;
  if (test.df == 0 || test.error_df == 0) {
    test.leave_undefined(test.error_df == 0 ? Reason::no_repeats : Reason::saturated);
    return result;
  }

  // The pure error is computed from the residuals. Within a group they differ from each other
  // exactly as the responses do, and their smaller size loses less to cancellation.
  RowEvaluator evaluator(model);
  std::vector<DoubleDouble> means(count);
  std::vector<DoubleDouble> weights(count);
  evaluator.each(0, model.rows(), [&](std::size_t i, const RowValues& row) {
    means[groups[i]] = means[groups[i]] + row.residual * design.weight(i);
    weights[groups[i]] = weights[groups[i]] + design.weight(i);
  });
  DoubleDouble pure;
  DoubleDouble lack;
  evaluator.each(0, model.rows(), [&](std::size_t i, const RowValues& row) {
    const DoubleDouble mean = evaluator.cleaned(means[groups[i]] / weights[groups[i]], i);
    const DoubleDouble within = evaluator.cleaned(row.residual - mean, i);
    pure = pure + within * within * design.weight(i);
    lack = lack + mean * mean * design.weight(i);
    result.group_means.push_back(evaluator.cleaned(row.fitted + mean, i));
  });
  test.larger_ss = test.error_ss = Wide(pure) * square(evaluator.unit());
  test.smaller_ss = test.larger_ss.value() + Wide(lack) * square(evaluator.unit());
  test.complete(model);
  if (pure.hi == 0 && lack.hi != 0) test.f = test.p = Reason::no_pure_error;
  return result;
}

}  // namespace sumsq
