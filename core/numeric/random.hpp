#pragma once

#include <cstdint>

namespace sumsq {

/// SplitMix64. The standard distributions differ between libraries, and a seed must not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::int64_t between(std::int64_t least, std::int64_t most) {
    std::uint64_t z = state_ += 0x9E3779B97F4A7C15U;
    z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9U;
    z = (z ^ (z >> 27U)) * 0x94D049BB133111EBU;
    return least + static_cast<std::int64_t>((z ^ (z >> 31U)) % (most - least + 1));
  }

  bool one_in(int count) { return between(1, count) == 1; }

 private:
  std::uint64_t state_;
};

}  // namespace sumsq
