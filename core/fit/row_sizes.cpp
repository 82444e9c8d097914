#include "core/fit/row_sizes.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

namespace sumsq {
namespace {

// Far below the digits of a double, and far above the rounding of a double-double.
constexpr double largest_miss = 1e-20;
// Near the bottom of a double's range, values have lost their digits.
constexpr double least_size = 1e-280;

}  // namespace

RowSizes::RowSizes(const Design& design, const CrossProducts& products,
                   std::span<const Summand> relation, std::size_t how_many) {
  Wide unit;
  for (const auto& [column, times] : relation)
    unit = std::max(unit, abs(times) * products.extent(column).unit);
  std::vector<std::pair<double, std::size_t>> sizes(design.rows());
  std::vector<DoubleDouble> sums(design.rows());
  Block block;
  for (const auto& [column, times] : relation) {
    const Extent& extent = products.extent(column);
    const DoubleDouble factor = (times * extent.unit / unit).to_double_double();
    for (std::size_t i = 0; i < design.rows(); ++i) {
      if (i % block_rows == 0)
        design.fill_weighted(column, i, std::min(block_rows, design.rows() - i), block);
      const DoubleDouble value = block[i % block_rows];
      if (value.hi == 0) continue;
      sums[i] = sums[i] + value * factor;
      sizes[i].first +=
          std::abs(factor.hi) * std::min(std::abs(value.hi) * extent.looseness, extent.magnitude);
    }
  }
  double least = 1;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    sizes[i].second = i;
    if (sizes[i].first < least_size) continue;
    least = std::min(least, sizes[i].first);
    holds_in_each = holds_in_each && std::abs(sums[i].hi) <= largest_miss * sizes[i].first;
  }
  smallest = least * unit;
  const std::span first = std::span(sizes).first(std::min(how_many, sizes.size()));
  std::ranges::partial_sort(sizes, sizes.begin() + std::ssize(first), std::greater());
  for (const auto& [size, index] : first) largest.push_back({index, size * unit});
}

}  // namespace sumsq
