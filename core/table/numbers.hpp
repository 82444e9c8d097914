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

/// A column of decimals that keeps what was typed, usually in eight bytes a cell.
///
/// Most columns lie on a grid: every cell is a whole number of some 10^-places, and that whole
/// number can be recovered from the cell's double. A column that leaves its grid also stores the
/// difference between each decimal and its double.
class Numbers {
 public:
  /// Room is made once, which keeps `append` free of checks.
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

  /// The nearest doubles, with NaN where there is no number.
  std::span<const double> values() const { return {values_.data(), size_}; }
  DoubleDouble precise(std::size_t row) const {
    return {values_[row], on_grid_ ? tail_on_grid(values_[row]) : tails_[row]};
  }
  /// The rough sum of some rows' numbers, and how many there are.
  std::pair<double, std::size_t> sum(std::size_t first, std::size_t end) const;
  std::size_t missing() const { return missing_; }

  /// 10^places, which turns every value into a whole number below 2^50, if the column has a grid.
  std::optional<double> grid_scale() const;

  /// The most significant digits, and the most decimal places, that any cell has.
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
