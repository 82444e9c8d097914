#include "core/selection/stepwise.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/inference/significance.hpp"
#include "core/progress.hpp"

namespace sumsq {
namespace {

constexpr double p_to_enter = 0.05;
constexpr double p_to_remove = 0.10;
// A step must improve the criterion by more than this, so that rounding error alone never causes a
// step.
constexpr double least_gain = 1e-9;

using Fits = std::vector<std::pair<std::size_t, PartialFit>>;

// For each of `terms`, appends to `fits` the fit of the model with all of `terms` but that one. It
// divides and conquers: sweeping out one half of the terms is work shared by every omission from
// the other half.
void leave_each_out(const SweptCrossProducts& left, std::span<const std::size_t> terms,
                    Fits& fits) {
  if (terms.size() == 1) fits.emplace_back(terms[0], left.fit());
  if (terms.size() <= 1) return;
  const auto first = terms.first(terms.size() / 2);
  const auto second = terms.subspan(terms.size() / 2);
  leave_each_out(left.sweep(second, first), first, fits);
  leave_each_out(left.sweep(first, second), second, fits);
}

class StepwiseSearch {
 public:
  StepwiseSearch(const Model& model, const SweptCrossProducts& all, Criterion by)
      : terms_(model.design.frame->formula.terms), all_(all), n_(model.n()), by_(by) {}

  Fits removals(const Subset& from) const {
    Fits fits;
    leave_each_out(all_, from.terms, fits);
    std::erase_if(fits, [&](const auto& entry) {
      return std::ranges::any_of(from.terms, [&](std::size_t other) {
        return is_margin_of(terms_[entry.first], terms_[other]);
      });
    });
    return fits;
  }

  Fits additions(const Subset& to) const {
    TermSet outside;
    for (std::size_t term = 0; term < terms_.size(); ++term) {
      if (!std::ranges::contains(to.terms, term)) outside.push_back(term);
    }
    const SweptCrossProducts left = all_.sweep(to.terms, outside);
    Fits fits;
    for (const std::size_t& term : outside) {
      const auto is_needed = [&](std::size_t other) {
        return is_margin_of(terms_[other], terms_[term]);
      };
      const PartialFit fit = left.sweep({&term, 1}, {}).fit();
      if (std::ranges::none_of(outside, is_needed) && fit.rank > to.fit.rank && fit.rank < n_)
        fits.emplace_back(term, fit);
    }
    return fits;
  }

  /// `fits` pairs each candidate term with the fit after adding it to, or removing it from, the
  /// model `from`. Returns the best of those models, or nothing if none improves on `from`.
  std::optional<Subset> step(const Subset& from, const Fits& fits) const {
    std::optional<Subset> best;
    double most = least_gain;
    for (const auto& [term, fit] : fits) {
      // A term that is collinear with the others is removed first. If there are several, the last
      // one is removed, because that is the one that has no coefficient.
      const double gain = fit.rank == from.fit.rank ? HUGE_VAL : gain_of(from.fit, fit);
      if (!(gain > most) && fit.rank != from.fit.rank) continue;
      most = gain;
      best = {from.terms, fit};
      if (std::erase(best->terms, term) == 0)
        best->terms.insert(std::ranges::upper_bound(best->terms, term), term);
    }
    return best;
  }

 private:
  double gain_of(const PartialFit& from, const PartialFit& to) const {
    if (to.share.hi == 0) return from.share.hi == 0 && to.rank > from.rank ? 0 : HUGE_VAL;
    if (by_ != Criterion::p) return criterion_of(from, n_, by_) - criterion_of(to, n_, by_);
    const Figure p = partial_p(from, to, n_);
    if (!p.defined()) return 0;
    return to.rank > from.rank ? log(p_to_enter / p.value()) : log(p.value() / p_to_remove);
  }

  const std::vector<Term>& terms_;
  const SweptCrossProducts& all_;
  std::size_t n_;
  Criterion by_;
};

}  // namespace

Figure partial_f(const PartialFit& a, const PartialFit& b, std::size_t n) {
  if (a.rank == b.rank) return Reason::aliased;
  const auto& [smaller, larger] =
      std::minmax(a, b, [](const auto& x, const auto& y) { return x.rank < y.rank; });
  if (larger.rank == n) return Reason::no_residual_df;
  if (larger.share.hi == 0) return Reason::perfect_fit;
  const Wide gain = Wide(smaller.share) - Wide(larger.share);
  if (gain <= relative_error) return Wide();
  return gain / (larger.rank - smaller.rank) / (Wide(larger.share) / (n - larger.rank));
}

Figure partial_p(const PartialFit& a, const PartialFit& b, std::size_t n) {
  const auto [fewer, more] = std::minmax(a.rank, b.rank);
  return p_value(partial_f(a, b, n), more - fewer, n - more);
}

double criterion_of(const PartialFit& fit, std::size_t n, Criterion by) {
  const auto size = static_cast<double>(n);
  return size * std::log(fit.share.hi) +
         (by == Criterion::bic ? std::log(size) : 2) * static_cast<double>(fit.rank);
}

std::vector<Subset> stepwise_path(const Model& model, const SweptCrossProducts& all,
                                  Selecting direction, Criterion by) {
  const std::size_t count = model.design.frame->formula.terms.size();
  const TermSet start = first_terms(direction == Selecting::backward ? count : 0);
  std::vector<Subset> path{{start, all.sweep(start, {}).fit()}};
  const StepwiseSearch search(model, all, by);
  for (;;) {
    report_progress(Stage::solving, std::min(path.size(), count), count + 1);
    const Subset& here = path.back();
    Fits steps = direction == Selecting::forward ? Fits{} : search.removals(here);
    // When selecting by p-value, a term that qualifies for removal goes before any term is added.
    // With AIC or BIC, removals and additions compete with each other.
    const bool leaves_first = by == Criterion::p && search.step(here, steps);
    if (direction != Selecting::backward && !leaves_first)
      steps.append_range(search.additions(here));
    const std::optional<Subset> next = search.step(here, steps);
    if (!next || std::ranges::contains(path, next->terms, &Subset::terms)) return path;
    path.push_back(*next);
  }
}

}  // namespace sumsq
