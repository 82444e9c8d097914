// A seeded random number generator that gives the same numbers on every platform.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

namespace sumsq {

/// The SplitMix64 generator, with its own distributions. Those of the C++ standard library differ
/// between implementations, and a seed must give the same numbers everywhere.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::int64_t between(std::int64_t least, std::int64_t most) {
    return least + static_cast<std::int64_t>(next() % (most - least + 1));
  }

  /// Returns a random integer from 0 to count − 1, without using a division. The probabilities
  /// differ from uniform by a relative error of at most count / 2³².
  std::size_t below(std::uint32_t count) { return ((next() >> 32U) * count) >> 32U; }

  /// Returns a draw from the exponential distribution with mean 1.
  double exponential() { return -std::log((static_cast<double>(next() >> 12U) + 0.5) * 0x1p-52); }

  bool one_in(int count) { return between(1, count) == 1; }

  /// Returns a draw from the standard normal distribution, by Marsaglia's polar method.
  double normal() {
    constexpr std::int64_t steps = std::int64_t{1} << 40U;
    while (true) {
      const double u = static_cast<double>(between(-steps, steps)) / steps;
      const double v = static_cast<double>(between(-steps, steps)) / steps;
      const double square = u * u + v * v;
      if (square > 0 && square < 1) return u * std::sqrt(-2 * std::log(square) / square);
    }
  }

  /// Moves a random sample of `count` items to the front of `items`, in random order. This is a
  /// partial Fisher-Yates shuffle.
  void shuffle(std::span<std::size_t> items, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i)
      std::swap(items[i], items[between(static_cast<std::int64_t>(i), std::ssize(items) - 1)]);
  }

 private:
  std::uint64_t next() {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
    z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
    return z ^ (z >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace sumsq
