#pragma once

#include <array>
#include <cstddef>

#include "core/numeric/wide.hpp"

namespace sumsq {

/// All per-row work goes a block at a time, so the design matrix is never stored whole.
inline constexpr std::size_t block_rows = 512;

/// Some rows of one column, as double-doubles in two arrays so that loops vectorise.
struct Block {
  std::array<double, block_rows> hi;
  std::array<double, block_rows> lo;

  DoubleDouble operator[](std::size_t i) const { return {hi[i], lo[i]}; }
  void set(std::size_t i, DoubleDouble value) {
    hi[i] = value.hi;
    lo[i] = value.lo;
  }
};

/// Columns are handed out scaled into [−1, 1], which is why no choice of units can overflow.
struct Scale {
  /// Binary places that cover a double-double with room to spare.
  static constexpr int full_precision = 114;

  Wide unit = 1;         // True value = scaled value × unit.
  int places = 0;        // Binary places that scaled values need. Few, for decimals on a grid.
  double magnitude = 1;  // Scaled; see numeric/error_bound.hpp.
  double looseness = 1;  // The most by which a value's error scale exceeds the value itself.
  bool plain = true;     // Straight from the table.
};

}  // namespace sumsq
