#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/numeric/double_double.hpp"

namespace sumsq {

/// A number as it was typed: ±(digits + excess) × 10^exponent.
struct Decimal {
  double value = 0;  // The nearest double, which carries the sign.
  std::uint64_t digits = 0;
  int exponent = 0;
  double excess = 0;  // The digits after the nineteenth, as a fraction.

  /// The number to about 32 digits.
  DoubleDouble precise() const;
};

/// Reads the longest number that starts at `first`, and returns where it ends. Returns `first` if
/// there is none, or if it is outside the range of a double.
const char* scan_decimal(const char* first, const char* last, char decimal_mark, Decimal& decimal);

/// The number that makes up the whole of `text`.
std::optional<Decimal> parse_decimal(std::string_view text, char decimal_mark = '.');

}  // namespace sumsq
