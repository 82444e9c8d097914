// Stores a column's numbers compactly, without losing the exact decimals that were typed.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/numeric/decimal.hpp"
#include "core/numeric/double_double.hpp"

namespace sumsq {

/// A column of decimal numbers that can be recovered beyond double precision, usually from eight
/// bytes per cell.
///
/// Most columns lie on a grid, which means that every value is an integer multiple of 10^-places.
/// That integer can be recovered from the value's double, so nothing more is stored. A column that
/// does not fit a grid also stores the difference between each decimal and its double.
class Numbers {
 public:
  /// Allocates room for `most` values. The caller must not append more, because `append` does not
  /// check.
  explicit Numbers(std::size_t most = 0) : values_(most) {}

  [[gnu::always_inline]] void append(const Decimal& decimal) {
    most_digits_ = std::max(most_digits_, decimal.digits);
    const bool usual = -decimal.exponent <= places_ && std::abs(decimal.value) <= largest_ &&
                       decimal.excess == 0 && on_grid_;
    if (usual) {
      values_[size_++] = decimal.value;
    } else {
      append_unusual(decimal);
    }
  }
  void append_missing();
  /// Gives row i the value that row `sources[i]` had, or a missing value if there is no such row.
  void rearrange(std::span<const std::uint32_t> sources);

  /// Returns the nearest double to each value, with NaN for a cell that has no number.
  std::span<const double> values() const { return {values_.data(), size_}; }
  DoubleDouble precise(std::size_t row) const {
    return {values_[row], on_grid_ ? tail_on_grid(values_[row]) : tails_[row]};
  }
  /// Returns the sum, in plain double precision, and the count of the non-missing values in the
  /// rows from `first` up to but not including `end`.
  std::pair<double, std::size_t> sum(std::size_t first, std::size_t end) const;
  std::size_t missing() const { return missing_; }

  /// Returns a power of ten that turns every value into an integer below 2^50, such as 100 for
  /// prices in dollars and cents. Returns nothing if there is no such power.
  std::optional<double> grid_scale() const;

  /// `digits` returns the largest number of significant digits in any cell, and `decimals` the
  /// largest number of decimal places.
  int digits() const;
  int decimals() const { return decimals_; }

 private:
  void append_unusual(Decimal decimal);
  void leave_grid();
  double tail_on_grid(double value) const;

  std::vector<double> values_;
  std::size_t size_ = 0;
  std::vector<double> tails_;
  std::size_t missing_ = 0;
  int places_ = 0;
  double scale_ = 1;
  double largest_ = 0;
  bool on_grid_ = true;
  std::uint64_t most_digits_ = 0;
  int decimals_ = 0;
};

}  // namespace sumsq
