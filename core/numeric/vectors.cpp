#include "core/numeric/vectors.hpp"

#include <cstddef>

namespace sumsq {
namespace {

// Compilers do not vectorise loops over an array of (hi, lo) pairs, so these types hold two
// double-doubles in explicit SIMD lanes.
using Lanes [[gnu::vector_size(16)]] = double;
using Two = Doubled<Lanes>;

Two both(DoubleDouble a, DoubleDouble b) { return {Lanes{a.hi, b.hi}, Lanes{a.lo, b.lo}}; }

template <class Clean>
void add_in_twos(DoubleDouble* sums, std::span<const DoubleDouble> terms, DoubleDouble times,
                 Clean clean) {
  if (times.hi == 0) return;
  const Two factor = both(times, times);
  const auto add = [&](std::size_t i, std::size_t j) {
    const Two before = both(sums[i], sums[j]);
    const Two term = both(terms[i], terms[j]);
    // The product is left unnormalised to save time, because the addition that follows normalises
    // the result.
    Two product = two_product(term.hi, factor.hi);
    product.lo += term.hi * factor.lo + term.lo * factor.hi;
    const Two after = clean(before + product, before.hi);
    sums[i] = {after.hi[0], after.lo[0]};
    sums[j] = {after.hi[1], after.lo[1]};
  };
  const std::size_t count = terms.size();
  for (std::size_t i = 0; i + 1 < count; i += 2) add(i, i + 1);
  if (count % 2 == 1) add(count - 1, count - 1);
}

}  // namespace

void add_multiple(std::span<DoubleDouble> sums, std::span<const DoubleDouble> terms,
                  DoubleDouble times) {
  add_in_twos(sums.data(), terms, times, [](Two after, Lanes) { return after; });
}

void add_multiple(std::span<DoubleDouble> sums, std::span<const DoubleDouble> terms,
                  DoubleDouble times, double zero_threshold) {
  add_in_twos(sums.data(), terms, times, [zero_threshold](Two after, Lanes before) {
    const auto is_negligible =
        __builtin_elementwise_abs(after.hi) <= zero_threshold * __builtin_elementwise_abs(before);
    return Two{is_negligible ? Lanes{} : after.hi, is_negligible ? Lanes{} : after.lo};
  });
}

DoubleDouble squared_length(std::span<const DoubleDouble> values) {
  Two sum;
  for (std::size_t i = 0; i < values.size(); i += 2) {
    const Two value = both(values[i], i + 1 < values.size() ? values[i + 1] : DoubleDouble{});
    sum = sum + value * value;
  }
  return DoubleDouble{sum.hi[0], sum.lo[0]} + DoubleDouble{sum.hi[1], sum.lo[1]};
}

}  // namespace sumsq
