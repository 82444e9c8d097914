#include "core/selection/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/issue.hpp"

namespace sumsq {
namespace {

// Sweeping out every term must reproduce the full model's residual sum of squares to this relative
// error, or variable selection is refused.
constexpr double agreement = 1e-10;

std::size_t row_start(std::size_t j) { return j * (j + 1) / 2; }

}  // namespace

// A column is skipped as collinear if its pivot is at most `least_pivot_`. That is 0 if the full
// model has no aliased columns, because no sub-model then has any. Otherwise the order of sweeping
// decides which columns are aliased, and R's tolerance is used in place of the exact error bound.
SweptCrossProducts::SweptCrossProducts(const Model& model)
    : rank_(model.has_intercept() ? 1 : 0),
      least_pivot_(model.basis.aliases().empty() ? 0 : r_tolerance * r_tolerance),
      least_share_(model.ss_residual().is_zero() ? 1e-20 : 0) {
  std::vector<std::size_t> columns{model.design.response()};
  for (std::size_t j = Design::ones + 1; j < model.design.response(); ++j) {
    columns.push_back(j);
    terms_.push_back(model.design.columns[j].term.value_or(0));
  }
  std::vector<Wide> shrinks;
  for (const std::size_t j : columns) {
    const Wide spread = model.centred_sum(j, j);
    const bool is_constant = spread <= square(Wide(relative_error)) * model.products(j, j);
    shrinks.push_back(is_constant ? 0 : 1 / sqrt(spread));
    for (std::size_t k = 0; k < shrinks.size(); ++k)
      entries_.push_back(
          (model.centred_sum(j, columns[k]) * shrinks.back() * shrinks[k]).to_double_double());
  }
  TermSet all = first_terms(model.design.frame->formula.terms.size());
  std::ranges::reverse(all);
  const PartialFit full = sweep(all, {}).fit();
  const Wide exact = model.ss_residual() / model.ss_total();
  if (full.rank != model.basis.rank() || abs(Wide(full.share) - exact) > agreement * exact)
    throw Refusal(issue::BeyondPrecision{});
}

PartialFit SweptCrossProducts::fit() const {
  return {entries_[0].hi <= least_share_ ? DoubleDouble{} : entries_[0], rank_};
}

std::size_t SweptCrossProducts::width_of(std::size_t term) const {
  return std::ranges::count(terms_, term);
}

SweptCrossProducts SweptCrossProducts::sweep(std::span<const std::size_t> taken,
                                             std::span<const std::size_t> kept) const {
  SweptCrossProducts result;
  std::vector<std::size_t> order{0};
  const auto gather = [&](std::span<const std::size_t> terms) {
    for (const std::size_t term : terms) {
      for (std::size_t j = terms_.size(); j > 0; --j) {
        if (terms_[j - 1] == term) order.push_back(j);
      }
    }
  };
  gather(kept);
  for (const std::size_t j : std::span(order).subspan(1)) result.terms_.push_back(terms_[j - 1]);
  gather(taken);
  result.entries_.reserve(row_start(order.size()));
  for (std::size_t j = 0; j < order.size(); ++j) {
    for (std::size_t k = 0; k <= j; ++k) {
      const auto [low, high] = std::minmax(order[j], order[k]);
      result.entries_.push_back(entries_[row_start(high) + low]);
    }
  }
  result.rank_ = rank_;
  result.least_pivot_ = least_pivot_;
  result.least_share_ = least_share_;
  result.sweep_last(result, order.size(), order.size() - 1 - result.terms_.size());
  return result;
}

void SweptCrossProducts::sweep_last(const SweptCrossProducts& from, std::size_t size,
                                    std::size_t count) {
  const DoubleDouble* source = from.entries_.data();
  rank_ = from.rank_;
  for (std::size_t last = size - 1; count > 0; --count, --last, source = entries_.data()) {
    const DoubleDouble* pivot_row = source + row_start(last);
    const bool is_new = pivot_row[last].hi > least_pivot_;
    const DoubleDouble inverse = is_new ? DoubleDouble{1} / pivot_row[last] : DoubleDouble{};
    rank_ += is_new ? 1 : 0;
    for (std::size_t j = 0, at = 0; j < last; ++j) {
      const DoubleDouble times = pivot_row[j] * inverse;
      for (std::size_t k = 0; k <= j; ++k, ++at) entries_[at] = source[at] - times * pivot_row[k];
    }
  }
}

}  // namespace sumsq
