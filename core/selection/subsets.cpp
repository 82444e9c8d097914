#include "core/selection/subsets.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numeric>

#include "core/issue.hpp"
#include "core/limits.hpp"
#include "core/progress.hpp"

namespace sumsq {
namespace {

// The most double-double multiplications that a best-subsets search may need before it is refused.
// A search of the largest allowed number of terms needs a sixth of this, if each term is one
// column.
constexpr double most_products = 6e8;
constexpr std::size_t levels_reported = 8;

/// A depth-first search that includes or excludes each term in turn. Sweeping out an included term
/// leaves a smaller matrix for the later terms, so a subset costs only a few multiplications on
/// average.
class SubsetSearch {
 public:
  SubsetSearch(const std::vector<Term>& terms, const SweptCrossProducts& all)
      : order_(first_terms(terms.size())) {
    // Main effects must come before the interactions that contain them. Otherwise, terms with many
    // columns go first, because the top of the search tree is visited least often.
    std::ranges::stable_sort(order_, {}, [&](std::size_t term) {
      return std::pair(terms[term].size(), -static_cast<double>(all.width_of(term)));
    });
    const TermSet backwards(order_.rbegin(), order_.rend());
    sizes_.push_back(1);
    for (const std::size_t term : backwards) sizes_.push_back(sizes_.back() + all.width_of(term));
    std::ranges::reverse(sizes_);
    double products = 0;
    for (std::size_t level = 0; level < order_.size(); ++level) {
      for (std::size_t size = sizes_[level + 1]; size < sizes_[level]; ++size)
        products += std::ldexp(static_cast<double>(size * (size + 1)), static_cast<int>(level) - 1);
      std::uint32_t& margins = margins_.emplace_back();
      for (std::size_t before = 0; before < level; ++before) {
        if (is_margin_of(terms[order_[before]], terms[order_[level]])) margins |= 1U << before;
      }
    }
    if (products > most_products)
      throw Refusal(issue::Unsuited{Need::fewer_terms, limits::terms_in_subsets});
    stack_.assign(order_.size() + 1, all.sweep({}, backwards));
    best_.assign(order_.size(), {0, {{HUGE_VAL}}});
  }

  std::vector<Subset> run() {
    decide(0, stack_[0], 0);
    std::vector<Subset> result;
    for (const auto& [taken, fit] : best_) {
      Subset& subset = result.emplace_back(TermSet{}, fit);
      for (std::size_t level = 0; level < order_.size(); ++level) {
        if ((taken >> level & 1U) != 0) subset.terms.push_back(order_[level]);
      }
      std::ranges::sort(subset.terms);
    }
    return result;
  }

 private:
  void decide(std::size_t level, const SweptCrossProducts& left, std::uint32_t taken) {
    for (; level < order_.size(); ++level) {
      if (level == levels_reported)
        report_progress(Stage::solving, reached_++, 1U << levels_reported);
      if ((margins_[level] & ~taken) != 0) continue;
      SweptCrossProducts& next = stack_[level + 1];
      next.sweep_last(left, sizes_[level], sizes_[level] - sizes_[level + 1]);
      const PartialFit fit = next.fit();
      // If two subsets fit equally well, the one found first, which has the earlier terms, is kept.
      auto& best = best_[std::popcount(taken)];
      if (fit.share.hi < best.second.share.hi * (1 - 1e-14)) best = {taken | 1U << level, fit};
      decide(level + 1, next, taken | 1U << level);
    }
  }

  TermSet order_;
  // Entry i is the number of columns left in the cross-product matrix when the search reaches term
  // i: the response, and the columns of that term and all later ones. The last entry is 1.
  std::vector<std::size_t> sizes_;
  // For each term, a bit mask of the earlier terms that must be in the model with it, as a and b
  // must be for a:b.
  std::vector<std::uint32_t> margins_;
  std::vector<SweptCrossProducts> stack_;
  std::vector<std::pair<std::uint32_t, PartialFit>> best_;
  std::size_t reached_ = 0;
};

}  // namespace

bool is_margin_of(const Term& inner, const Term& outer) {
  return inner.size() < outer.size() && std::ranges::includes(outer, inner);
}

std::vector<Subset> best_subsets(const std::vector<Term>& terms, const SweptCrossProducts& all) {
  if (terms.size() > limits::terms_in_subsets)
    throw Refusal(issue::Unsuited{Need::fewer_terms, limits::terms_in_subsets});
  return SubsetSearch(terms, all).run();
}

}  // namespace sumsq
