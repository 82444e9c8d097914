#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "core/design/design.hpp"
#include "core/inference/residual_summary.hpp"

namespace sumsq {

/// A value for each kept row, in ascending order. Ties keep the order of their rows, and a row with
/// a frequency stands for that many. The design must outlive it.
class Ordered {
 public:
  using Entry = std::pair<double, std::size_t>;  // The value, and its place among the kept rows.

  /// Rows whose value is NaN are left out.
  Ordered(const Design& design, std::span<const double> values);

  const std::vector<Entry>& entries() const { return entries_; }
  double count_of(const Entry& entry) const { return design_.count(entry.second); }
  double size() const { return size_; }
  /// As R interpolates by default. There must be a value.
  QuantilePlace place(double probability) const;
  double quantile(double probability) const;
  /// For each kept row, from 1. Ties share the mean of their ranks.
  std::vector<double> ranks() const;

 private:
  const Entry& entry_at(double rank) const;

  const Design& design_;
  std::vector<Entry> entries_;
  double size_ = 0;
};

}  // namespace sumsq
