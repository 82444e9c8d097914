#include "core/numeric/decimal.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

#include "core/numeric/wide.hpp"

namespace sumsq {
namespace {

using Parsed = fast_float::parsed_number_string_t<char>;

// Powers of ten are cached up to this exponent, positive or negative. In that range, both halves of
// the double-double power, and its product with a 19-digit integer, are normal doubles.
constexpr int largest_tabled_exponent = 270;

[[gnu::always_inline]] inline DoubleDouble power_of_ten(int exponent) {
  static std::array<DoubleDouble, 2 * largest_tabled_exponent + 1> table{};
  DoubleDouble& power = table[exponent + largest_tabled_exponent];
  if (power.hi == 0) power = Wide::power_of_ten(exponent).to_double_double();
  return power;
}

// Returns the digits that follow the 19 significant digits kept by fast_float, as a fraction from 0
// to 1.
[[gnu::noinline]] double excess_of(const Parsed& parsed) {
  std::string digits(parsed.integer.ptr, parsed.integer.len());
  if (parsed.fraction.len() > 0) digits.append(parsed.fraction.ptr, parsed.fraction.len());
  const std::string rest = "0." + digits.substr(digits.find_first_not_of('0') + 19, 19);
  return parse_decimal(rest).value_or(Decimal{}).value;
}

[[gnu::always_inline]] inline DoubleDouble digits_of(const Decimal& decimal) {
  const DoubleDouble whole = two_sum(static_cast<double>(decimal.digits >> 32U) * 0x1p32,
                                     static_cast<std::uint32_t>(decimal.digits));
  return decimal.excess == 0 ? whole : whole + DoubleDouble{decimal.excess};
}

}  // namespace

double nearest_double(std::uint64_t digits, int exponent) {
  return fast_float::integer_times_pow10(digits, exponent);
}

DoubleDouble Decimal::precise() const {
  if (value == 0) return {};
  const DoubleDouble whole = digits_of(*this);
  const double size = std::abs(value);
  const double tail = std::abs(exponent) <= largest_tabled_exponent
                          ? (whole * power_of_ten(exponent) - DoubleDouble{size}).hi
                          : (Wide(whole) * Wide::power_of_ten(exponent) - size).to_double();
  return {value, value < 0 ? -tail : tail};
}

const char* scan_decimal(const char* first, const char* last, char decimal_mark, Decimal& decimal) {
  if (first == last) return first;
  const fast_float::parse_options options(
      fast_float::chars_format::general | fast_float::chars_format::allow_leading_plus,
      decimal_mark);
  Parsed parsed = fast_float::parse_number_string<false>(first, last, options);
  if (!parsed.valid || fast_float::from_chars_advanced(parsed, decimal.value).ec != std::errc())
    return first;
  decimal.digits = parsed.mantissa;
  decimal.exponent = parsed.mantissa == 0
                         ? 0
                         : static_cast<int>(std::clamp<std::int64_t>(parsed.exponent, -9999, 9999));
  decimal.excess = parsed.too_many_digits ? excess_of(parsed) : 0;
  return parsed.lastmatch;
}

std::optional<Decimal> parse_decimal(std::string_view text, char decimal_mark) {
  Decimal decimal;
  const char* first = std::to_address(text.begin());
  const char* last = first + text.size();
  if (text.empty() || scan_decimal(first, last, decimal_mark, decimal) != last) return std::nullopt;
  return decimal;
}

}  // namespace sumsq
