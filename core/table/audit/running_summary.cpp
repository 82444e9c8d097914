#include "core/table/audit/running_summary.hpp"

#include <algorithm>
#include <cmath>

namespace sumsq {
namespace {

constexpr double most_values_for_median = 2000;

}  // namespace

void RunningSummary::add(double value) {
  if (std::isnan(value)) return;
  if (count_ == 0) origin_ = value;
  if (++count_ <= most_values_for_median) values_.push_back(value);
  sum_ += value;
  squares_ += (value - origin_) * (value - origin_);
  least_ = std::min(least_, value);
  most_ = std::max(most_, value);
}

double RunningSummary::sd() const {
  const double shift = mean() - origin_;
  return std::sqrt(std::max(squares_ - count_ * shift * shift, 0.0) / std::max(count_ - 1, 1.0));
}

double RunningSummary::largest_size() const { return std::max(-least_, most_); }

double RunningSummary::share_of(double value) const {
  return static_cast<double>(std::ranges::count(values_, value)) /
         static_cast<double>(values_.size());
}

std::optional<double> RunningSummary::median() const {
  if (count_ > most_values_for_median) return std::nullopt;
  std::vector<double> sorted = values_;
  std::ranges::sort(sorted);
  return (sorted[sorted.size() / 2] + sorted[(sorted.size() - 1) / 2]) / 2;
}

bool RunningSummary::has(RowSummary summary, double value, double slack) const {
  if (count_ == 0) return false;
  const auto is = [&](double wanted) {
    return std::abs(wanted - value) <= slack + 1e-14 * std::abs(value);
  };
  // Books divide a variance by n − 1 or by n, so both are accepted as a measure of spread. So are
  // both standard deviations, the standard error of the mean and the range.
  const double over_n = sd() * std::sqrt(1 - 1 / count_);
  switch (summary) {
    case RowSummary::sum:
      return is(sum_);
    case RowSummary::mean:
      return is(mean());
    case RowSummary::median:
      return is(median().value_or(NAN));
    case RowSummary::spread:
      return is(sd()) || is(over_n) || is(sd() * sd()) || is(over_n * over_n) ||
             is(sd() / std::sqrt(count_)) || is(most_ - least_);
    case RowSummary::least:
      return is(least_);
    case RowSummary::most:
      return is(most_);
    default:
      return value == count_;
  }
}

}  // namespace sumsq
