#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/numeric/double_double.hpp"

namespace sumsq {

/// The powers of ten that a double holds exactly, and the whole numbers.
inline constexpr auto exact_powers =
    std::to_array({1.0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                   1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22});
inline constexpr std::uint64_t largest_exact_whole = 1ULL << 53U;

/// A number as it was typed: ±(digits + excess) × 10^exponent.
struct Decimal {
  double value = 0;  // The nearest double, which carries the sign.
  std::uint64_t digits = 0;
  int exponent = 0;
  double excess = 0;  // The digits after the nineteenth, as a fraction.

  /// The number to about 32 digits.
  DoubleDouble precise() const;
};

/// The double that is nearest to digits × 10^exponent.
double nearest_double(std::uint64_t digits, int exponent);

/// Reads the longest number that starts at `first`, and returns where it ends. Returns `first` if
/// there is none, or if it is outside the range of a double.
const char* scan_decimal(const char* first, const char* last, char decimal_mark, Decimal& decimal);

/// The number that makes up the whole of `text`.
std::optional<Decimal> parse_decimal(std::string_view text, char decimal_mark = '.');

}  // namespace sumsq
