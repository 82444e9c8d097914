// Sorts a value for each row of a fit, and gives quantiles and ranks that respect frequency
// weights.
#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "core/design/design.hpp"
#include "core/inference/residual_summary.hpp"

namespace sumsq {

/// One value for each row of a fit, sorted in ascending order. Tied values keep the order of their
/// rows, and a row with a frequency weight of m counts as m observations. The design must outlive
/// this object.
class Ordered {
 public:
  /// A value, and the index of its row among the rows of the fit.
  using Entry = std::pair<double, std::size_t>;

  /// Rows whose value is NaN are left out.
  Ordered(const Design& design, std::span<const double> values);

  const std::vector<Entry>& entries() const { return entries_; }
  double count_of(const Entry& entry) const { return design_.count(entry.second); }
  double size() const { return size_; }
  /// Locates a quantile between two rows, by R's default definition (type 7). There must be at
  /// least one value.
  QuantilePlace place(double probability) const;
  double quantile(double probability) const;
  /// Returns the rank of each row of the fit, from 1. Tied values get the mean of their ranks.
  std::vector<double> ranks() const;

 private:
  const Entry& entry_at(double rank) const;

  const Design& design_;
  std::vector<Entry> entries_;
  double size_ = 0;
};

}  // namespace sumsq
