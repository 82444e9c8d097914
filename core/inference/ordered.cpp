#include "core/inference/ordered.hpp"

#include <algorithm>
#include <bit>
#include <boost/sort/spreadsort/float_sort.hpp>
#include <cmath>
#include <cstdint>

namespace sumsq {

Ordered::Ordered(const Design& design, std::span<const double> values) : design_(design) {
  entries_.reserve(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (!std::isnan(values[i])) size_ += count_of(entries_.emplace_back(values[i], i));
  }
  // This is a radix sort on the bits of the values, and adding 0.0 turns −0 into 0 so that the two
  // sort together. The sort is not stable, so each run of equal values is then sorted by row.
  const auto bits = [](const Entry& entry, unsigned shift) {
    return std::bit_cast<std::int64_t>(entry.first + 0.0) >> shift;
  };
  boost::sort::spreadsort::float_sort(
      entries_.begin(), entries_.end(), bits,
      [](const Entry& a, const Entry& b) { return a.first < b.first; });
  for (auto first = entries_.begin(), end = first; first != entries_.end(); first = end) {
    while (end != entries_.end() && end->first == first->first) ++end;
    if (end - first > 1) std::ranges::sort(first, end, {}, &Entry::second);
  }
}

const Ordered::Entry& Ordered::entry_at(double rank) const {
  if (size_ == static_cast<double>(entries_.size()))
    return entries_[static_cast<std::size_t>(rank)];
  auto entry = entries_.begin();
  for (; rank >= count_of(*entry); ++entry) rank -= count_of(*entry);
  return *entry;
}

QuantilePlace Ordered::place(double probability) const {
  const double position = probability * (size_ - 1);
  return {entry_at(std::floor(position)).second, entry_at(std::ceil(position)).second,
          position - std::floor(position)};
}

double Ordered::quantile(double probability) const {
  const double position = probability * (size_ - 1);
  return std::lerp(entry_at(std::floor(position)).first, entry_at(std::ceil(position)).first,
                   position - std::floor(position));
}

std::vector<double> Ordered::ranks() const {
  std::vector<double> result(design_.rows());
  double passed = 0;
  for (auto first = entries_.begin(); first != entries_.end();) {
    auto end = first;
    double count = 0;
    for (; end != entries_.end() && end->first == first->first; ++end) count += count_of(*end);
    for (; first != end; ++first) result[first->second] = passed + (count + 1) / 2;
    passed += count;
  }
  return result;
}

}  // namespace sumsq
