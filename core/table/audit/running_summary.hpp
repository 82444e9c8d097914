#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <vector>

#include "core/issue.hpp"

namespace sumsq {

/// The statistics of some values of one column that a row of summaries might print. They are rough,
/// since they are only compared with rounded figures.
class RunningSummary {
 public:
  void add(double value);

  double count() const { return count_; }
  double sum() const { return sum_; }
  double mean() const { return sum_ / count_; }
  double sd() const;
  double largest_size() const;

  /// The share of the values that equal this one.
  double share_of(double value) const;

  /// Whether `value` is that summary of the column, to within `slack`.
  bool has(RowSummary summary, double value, double slack) const;

 private:
  std::optional<double> median() const;

  double count_ = 0;
  double sum_ = 0;
  double origin_ = 0;  // The first value. Squares are taken about it, so that they do not cancel.
  double squares_ = 0;
  double least_ = std::numeric_limits<double>::infinity();
  double most_ = -least_;
  std::vector<double> values_;  // The first ones. A long column goes without a median.
};

}  // namespace sumsq
