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
  /// The number of bits after the binary point that are needed to hold the values once they are
  /// scaled into [−1, 1]. It is small for short decimals, which are stored as integers (1.25 as
  /// 125).
  int places = 0;
  /// The rounding error of any value in the column is at most `relative_error` times this number,
  /// in the units in which the column lies within [−1, 1] (see numeric/error_bound.hpp).
  double magnitude = 1;
  /// The largest factor by which cancellation has magnified the relative rounding error of a value
  /// in the column. For I(year - 2000) at the year 2001 it is in the thousands.
  double looseness = 1;
  /// True if the values come straight from the table, with no transformation.
  bool plain = true;
};

}  // namespace sumsq
