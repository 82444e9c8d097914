// Parses decimal numbers and keeps their digits, so that 0.1 means one tenth and not merely the
// nearest double.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/numeric/double_double.hpp"

namespace sumsq {

/// The powers of ten that a double holds exactly.
inline constexpr auto exact_powers =
    std::to_array({1.0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                   1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22});
/// A double holds every integer up to this limit exactly.
inline constexpr std::uint64_t largest_exact_whole = 1ULL << 53U;

/// A decimal number as it was typed. Its value is ±(digits + excess) × 10^exponent, so 1.25 has
/// digits = 125 and exponent = −2.
struct Decimal {
  /// The double nearest to the number. This is the only field that holds the sign.
  double value = 0;
  std::uint64_t digits = 0;
  int exponent = 0;
  /// The significant digits after the nineteenth, which do not fit in `digits`, as a fraction from
  /// 0 to 1.
  double excess = 0;

  /// Returns the number as a double-double, which is accurate to about 32 digits.
  DoubleDouble precise() const;
};

/// Returns the double nearest to digits × 10^exponent.
double nearest_double(std::uint64_t digits, int exponent);

/// Parses the longest number that starts at `first` into `decimal`, and returns a pointer just past
/// it. Returns `first` if no number starts there, or if the number is outside the range of a
/// double.
const char* scan_decimal(const char* first, const char* last, char decimal_mark, Decimal& decimal);

/// Parses `text` as one number. Returns nothing unless the whole text is that number.
std::optional<Decimal> parse_decimal(std::string_view text, char decimal_mark = '.');

}  // namespace sumsq
