#include "core/fit/row_sizes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <set>
#include <utility>

namespace sumsq {
namespace {

// A linear relation Σ cⱼxⱼ = 0 among design columns holds in a row if the sum there is at most this
// fraction of Σ|cⱼxⱼ|. The value is far below the precision of a double, and far above the rounding
// error of a double-double.
constexpr double largest_miss = 1e-20;
// A linear relation Σ cⱼxⱼ = 0 is not checked in a row whose scaled Σ|cⱼxⱼ| is below this, because
// values near the bottom of a double's range have lost their precision.
constexpr double least_size = 1e-280;

struct Totals {
  Block sums;
  std::array<double, block_rows> sizes;

  [[gnu::noinline]] void add(const Block& values, std::size_t count, DoubleDouble factor,
                             const Extent& extent) {
    const double looseness = std::min(extent.looseness, 1e300);
    const double magnitude = extent.magnitude;
#pragma clang loop vectorize(enable)
    for (std::size_t i = 0; i < count; ++i) {
      sums.set(i, sums[i] + values[i] * factor);
      sizes[i] += std::abs(factor.hi) * std::min(std::abs(values.hi[i]) * looseness, magnitude);
    }
  }
};

}  // namespace

RowSizes::RowSizes(const Design& design, const CrossProducts& products,
                   std::span<const Summand> relation, std::size_t how_many) {
  Wide unit;
  for (const auto& [column, times] : relation)
    unit = std::max(unit, abs(times) * products.extent(column).unit);
  std::vector<DoubleDouble> factors;
  for (const auto& [column, times] : relation)
    factors.push_back((times * products.extent(column).unit / unit).to_double_double());
  std::set<std::pair<double, std::size_t>> most;
  double least = 1;
  for (std::size_t first = 0; first < design.rows(); first += block_rows) {
    const std::size_t count = std::min(block_rows, design.rows() - first);
    Totals totals{};
    for (std::size_t j = 0; j < relation.size(); ++j) {
      Block values;
      design.fill_weighted(relation[j].column, first, count, values);
      totals.add(values, count, factors[j], products.extent(relation[j].column));
    }
    for (std::size_t i = 0; i < count; ++i) {
      const double size = totals.sizes[i];
      if (most.size() < how_many || size >= most.begin()->first) most.emplace(size, first + i);
      if (most.size() > how_many) most.erase(most.begin());
      if (size < least_size) continue;
      least = std::min(least, size);
      holds_in_each = holds_in_each && std::abs(totals.sums.hi[i]) <= largest_miss * size;
    }
  }
  smallest = least * unit;
  for (const auto& [size, index] : std::views::reverse(most))
    largest.push_back({index, size * unit});
}

}  // namespace sumsq
