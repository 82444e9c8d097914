// Accumulates a column's sum, mean and similar statistics, for recognising rows such as "Total".
#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <vector>

#include "core/issue.hpp"

namespace sumsq {

/// The running statistics of a column that a summary row might show, such as its sum and mean. They
/// use plain double precision, because they are only compared with rounded figures.
class RunningSummary {
 public:
  void add(double value);

  double count() const { return count_; }
  double sum() const { return sum_; }
  double mean() const { return sum_ / count_; }
  double sd() const;
  double largest_size() const;

  /// Returns the proportion of the values that equal `value`, among the first 2000 that were added.
  double share_of(double value) const;

  /// Returns whether `value` equals the given statistic, such as the sum or the mean, to within
  /// `slack`.
  bool has(RowSummary summary, double value, double slack) const;

 private:
  std::optional<double> median() const;

  double count_ = 0;
  double sum_ = 0;
  /// The first value. It is subtracted from each value before squaring, to avoid cancellation in
  /// the variance.
  double origin_ = 0;
  double squares_ = 0;
  double least_ = std::numeric_limits<double>::infinity();
  double most_ = -least_;
  /// The first 2000 values. The median is not computed for a longer column.
  std::vector<double> values_;
};

}  // namespace sumsq
