// The form in which design columns are passed around: in blocks of rows, with values scaled into
// [−1, 1].
#pragma once

#include <array>
#include <cstddef>

#include "core/numeric/wide.hpp"

namespace sumsq {

/// The number of rows in a block. Rows are processed one block at a time, so the fit never stores
/// the whole design matrix.
inline constexpr std::size_t block_rows = 512;

/// One column's values in a block of rows. The high and low halves of the double-doubles are in
/// separate arrays, so that loops over them vectorise.
struct Block {
  std::array<double, block_rows> hi;
  std::array<double, block_rows> lo;

  DoubleDouble operator[](std::size_t i) const { return {hi[i], lo[i]}; }
  void set(std::size_t i, DoubleDouble value) {
    hi[i] = value.hi;
    lo[i] = value.lo;
  }
};

/// Describes the scaling and the precision of a column. Columns are always scaled into [−1, 1], so
/// that no choice of units can cause an overflow.
struct Scale {
  /// A number of binary places that is more than enough to hold a double-double.
  static constexpr int full_precision = 114;

  /// The factor by which a scaled value is multiplied to get the original value.
  Wide unit = 1;
  /// The number of binary places needed to hold the scaled values. It is small for short decimals,
  /// which are stored as integer multiples of their last decimal place.
  int places = 0;
  /// The scaled size to which the column's rounding errors are proportional (see
  /// numeric/error_bound.hpp).
  double magnitude = 1;
  /// The largest ratio of a value's error scale to the value itself. It is large after
  /// cancellation, as in I(year - 2000).
  double looseness = 1;
  /// True if the values come straight from the table, with no transformation.
  bool plain = true;
};

}  // namespace sumsq
