#include "core/inference/residual_summary.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/fit/row_values.hpp"

namespace sumsq {
namespace {

// A residual's bucket is given by the top 16 bits of its double. That makes 16 buckets for each
// power of two, and they are numbered in ascending order of value.
constexpr std::size_t buckets = 1U << 16U;
constexpr std::size_t most_in_one_bucket = 200;
std::size_t bucket_of(double value) {
  const auto top = static_cast<std::size_t>(std::bit_cast<std::uint64_t>(value) >> 48U);
  return top < buckets / 2 ? top + buckets / 2 : buckets - 1 - top;
}

// Finds the residual of a given rank without a full sort. It counts the residuals into buckets by
// value, and sorts only the bucket that contains the requested rank.
class Ranking {
 public:
  explicit Ranking(const Model& model)
      : model_(model),
        evaluator_(model),
        places_(model.rows()),
        counts_(model.rows() <= most_in_one_bucket ? 1 : buckets) {
    evaluator_.each(0, model.rows(), [&](std::size_t i, const RowValues& row) {
      places_[i] = std::min(bucket_of(key_of(i, row)), counts_.size() - 1);
      counts_[places_[i]] += count_of(i);
    });
  }

  std::size_t row_at(std::size_t rank) {
    std::size_t bucket = 0;
    for (; rank >= counts_[bucket]; ++bucket) rank -= counts_[bucket];
    if (bucket != sorted_bucket_) {
      sorted_bucket_ = bucket;
      sorted_.clear();
      for (std::size_t i = 0; i < places_.size(); ++i) {
        if (places_[i] == bucket)
          sorted_.emplace_back(key_of(i, evaluator_.block(i, 1).front()), i);
      }
      std::ranges::sort(sorted_);
    }
    auto entry = sorted_.begin();
    for (; rank >= count_of(entry->second); ++entry) rank -= count_of(entry->second);
    return entry->second;
  }

  QuantilePlace place(double probability) {
    const double position = probability * static_cast<double>(model_.n() - 1);
    const auto rank = static_cast<std::size_t>(position);
    const double share = position - std::floor(position);
    const std::size_t below = row_at(rank);
    return {below, share > 0 ? row_at(rank + 1) : below, share};
  }

  Figure quantile(double probability) {
    const Wide sum = place(probability).between([&](std::size_t row) { return residual(row); });
    return abs(sum) <= model_.fit.bound.radius() ? 0 : sum;
  }

 private:
  double key_of(std::size_t index, const RowValues& row) const {
    const Design& design = model_.design;
    return row.residual.hi * (design.has_precisions() ? std::sqrt(design.weight(index).hi) : 1);
  }

  std::size_t count_of(std::size_t row) const {
    return static_cast<std::size_t>(model_.design.count(row));
  }

  Wide residual(std::size_t row) {
    return Wide(evaluator_.block(row, 1).front().residual) * evaluator_.unit() *
           sqrt(Wide(model_.design.precision(row)));
  }

  const Model& model_;
  RowEvaluator evaluator_;
  // The bucket of each row's residual. To save memory, the residual itself is recomputed when it is
  // needed.
  std::vector<std::uint16_t> places_;
  std::vector<std::size_t> counts_;
  std::size_t sorted_bucket_ = buckets;
  std::vector<std::pair<double, std::size_t>> sorted_;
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
