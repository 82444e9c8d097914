#include "core/text/numerals.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>

#include "core/text/text.hpp"

namespace sumsq {
namespace {

std::string by_printf(const char* conversion, int precision, double value) {
  std::array<char, 400> text{};
  const int size = std::snprintf(text.data(), text.size(), conversion, precision, value);
  return {text.data(), static_cast<std::size_t>(std::max(size, 0))};
}

std::string with_decimals(double value, int decimals) {
  if (std::abs(value) >= 1e15 || decimals > 12) return by_printf("%.*g", 6, value);
  return by_printf("%.*f", std::max(decimals, 0), value);
}

int whole_digits(double value) {
  return value == 0 ? 1 : static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
}

std::string within_width(double value, int width, bool keeps_zeros) {
  const int whole = whole_digits(value);
  if (whole < -3 || whole > width) return by_printf("%.*E", std::max(width - 6, 2), value);
  std::string text = with_decimals(value, width - 1 - std::max(whole, 1));
  if (!keeps_zeros && text.contains('.')) text.erase(text.find_last_not_of('0') + 1);
  return text;
}

std::string with_any_point(double value, char letter, int count, double beside) {
  const double size = std::abs(value);
  switch (letter) {
    case 'b':
      return size < std::pow(10, -count)
                 ? "<" + with_decimals(std::pow(10, -count), count).substr(1)
                 : with_decimals(value, count);
    case 'p':
      return with_decimals(100 * value, count) + "%";
    case 'g':
    case 'G':
      return by_printf(letter == 'g' ? "%.*g" : "%#.*g", count, value);
    case 'w':
    case 'W':
      return within_width(value, count, letter == 'W');
    case 'a':
      return with_decimals(value, size < 1e4 ? count : 0);
    case 's':
      return size >= 1e4 || size < 1e-4 ? by_printf("%.*g", count, value)
                                        : with_decimals(value, count);
    case 'q':
      return size < 1e-4 ? by_printf("%.*e", 2, value) : with_decimals(value, count);
    case 'f':
      return with_decimals(value, count);
    default:
      if (letter == 'e' && beside != 0) return with_decimals(value, count - whole_digits(beside));
      return size < 1e-4 ? by_printf("%.*g", count, value)
                         : with_decimals(value, count - whole_digits(value));
  }
}

}  // namespace

std::string numeral_of(double value, std::string_view format, double beside) {
  int count = 0;
  for (const char c : format) count = is_digit(c) ? 10 * count + (c - '0') : count;
  std::string text = with_any_point(value, format[0], count, beside);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

}  // namespace sumsq
