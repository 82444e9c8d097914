#include "core/inference/residual_summary.hpp"

#include <algorithm>
#include <vector>

#include "core/fit/row_values.hpp"

namespace sumsq {
namespace {

class Ranking {
 public:
  explicit Ranking(const Model& model) : model_(model), evaluator_(model), entries_(model.rows()) {
    const Design& design = model.design;
    evaluator_.each(0, model.rows(), [&](std::size_t i, const RowValues& row) {
      const double root = design.has_precisions() ? std::sqrt(design.weight(i).hi) : 1;
      entries_[i] = {row.residual.hi * root, i};
    });
    if (model.n() > model.rows()) std::ranges::sort(entries_, {}, &Entry::key);
  }

  // Ranks must be asked for in rising order, so that each search starts where the last one ended.
  std::size_t row_at(std::size_t rank) {
    if (model_.n() > model_.rows()) {
      double passed = 0;
      const auto reaches = [&](const Entry& entry) {
        return (passed += model_.design.count(entry.row)) > static_cast<double>(rank);
      };
      return std::ranges::find_if(entries_, reaches)->row;
    }
    const auto unsorted = entries_.begin() + static_cast<std::ptrdiff_t>(sorted_);
    const auto wanted = entries_.begin() + static_cast<std::ptrdiff_t>(rank);
    if (wanted == unsorted) {
      std::iter_swap(wanted, std::ranges::min_element(unsorted, entries_.end(), {}, &Entry::key));
    } else if (wanted > unsorted) {
      std::ranges::nth_element(unsorted, wanted, entries_.end(), {}, &Entry::key);
    }
    sorted_ = std::max(sorted_, rank + 1);
    return wanted->row;
  }

  QuantilePlace place(double probability) {
    const double position = probability * static_cast<double>(model_.n() - 1);
    const auto rank = static_cast<std::size_t>(position);
    const double share = position - std::floor(position);
    const std::size_t below = row_at(rank);
    return {below, share > 0 ? row_at(rank + 1) : below, share};
  }

  Figure quantile(double probability) {
    const auto [below, above, share] = place(probability);
    const Wide low = residual(below) * (1 - share);
    const Wide sum = low + residual(above) * share;
    return abs(sum) <= model_.fit.bound.radius() ? 0 : sum;
  }

 private:
  struct Entry {
    double key;
    std::size_t row;
  };

  Wide residual(std::size_t row) {
    return Wide(evaluator_.block(row, 1).front().residual) * evaluator_.unit() *
           sqrt(Wide(model_.design.precision(row)));
  }

  const Model& model_;
  RowEvaluator evaluator_;
  std::vector<Entry> entries_;
  std::size_t sorted_ = 0;
};

}  // namespace

ResidualSummary summarize_residuals(const Model& model) {
  Ranking ranking(model);
  return {ranking.quantile(0), ranking.quantile(0.25), ranking.quantile(0.5),
          ranking.quantile(0.75), ranking.quantile(1)};
}

QuantilePlace place_of_quantile(const Model& model, double probability) {
  return Ranking(model).place(probability);
}

}  // namespace sumsq
