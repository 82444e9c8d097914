#include "core/fit/extent.hpp"

#include <algorithm>
#include <cmath>

namespace sumsq {
namespace {

constexpr int places_for_the_least = 56;
// The most bits after the binary point that are kept of a value when cross-products are summed. The
// normal equations are solved with 256 bits, so keeping more would gain nothing.
constexpr int most_places = 252;

}  // namespace

Extent::Extent(const Design& design, std::size_t column) : Scale(design.weighted_scale(column)) {
  if (places < full_precision) {
    least = std::ldexp(1, -places);
    return;
  }
  double most = 0;
  Block block;
  for (std::size_t first = 0; first < design.rows(); first += block_rows) {
    const std::size_t count = std::min(block_rows, design.rows() - first);
    design.fill_weighted(column, first, count, block);
    for (std::size_t i = 0; i < count; ++i) {
      const double size = std::abs(block.hi[i]);
      most = std::max(most, size);
      least = std::min(least, size > 0 ? size : 1);
    }
  }
  if (most == 0) return;
  largest = std::ldexp(1, std::max(std::ilogb(most) + 1, -960));
  magnitude = std::min(magnitude, looseness * largest);
  // If a column has both huge and tiny values, extra bits are kept so that the tiny ones stay
  // accurate in the cross-products. This is done only for the response and untransformed columns. A
  // power such as x⁵ is naturally tiny near x = 0, and is not worth the extra time.
  if (design.columns[column].scale.plain || column == design.response()) {
    const int range = std::ilogb(largest) - std::ilogb(least);
    places = std::clamp(range + places_for_the_least, full_precision, most_places);
  }
}

}  // namespace sumsq
