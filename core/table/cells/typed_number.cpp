#include "core/table/cells/typed_number.hpp"

#include <algorithm>
#include <cmath>

#include "core/table/cells/cell.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t longest_typed = 100;
// Squares and products of anything within this stay in a double's range.
constexpr double largest_typed = 1e100;

Typed typed_from(const Decimal& decimal, std::string_view text, bool is_percent) {
  int exponent = decimal.exponent;
  // A zero has no digits to count, but 0.000 claims more than 0 does.
  if (const std::size_t mark = text.find_last_of(".,");
      decimal.digits == 0 && mark != std::string_view::npos)
    exponent = -static_cast<int>(std::ranges::count(text.substr(mark), '0'));
  const Wide unit = Wide::power_of_ten(exponent - (is_percent ? 2 : 0));
  const Wide digits = Wide(decimal.digits >> 32U) * 0x1p32 + (decimal.digits & 0xFFFFFFFFU);
  return {(decimal.value < 0 ? -digits : digits) * unit, unit / 2};
}

}  // namespace

bool is_blank_mark(std::string_view word) {
  return word == "NA" || word == "NaN" || word == "Inf" || word.starts_with('<') ||
         word.find_first_not_of("?_") == std::string_view::npos ||
         (word.size() > 1 && word.find_first_not_of("Xx") == std::string_view::npos);
}

bool Typed::agrees_with(const Wide& other) const {
  // A program that prints 17 digits has only 15 that can be trusted.
  return abs(other - value) <= slack + 1e-14 * abs(value);
}

std::vector<Typed> read_typed(std::string_view text, std::optional<DecimalMark> mark) {
  text = trimmed(text);
  if (text.empty() || text.size() > longest_typed) return {};
  if (const std::size_t bar = text.find('/'); bar != std::string_view::npos) {
    const std::vector<Typed> top = read_typed(text.substr(0, bar), mark);
    const std::vector<Typed> bottom = read_typed(text.substr(bar + 1), mark);
    if (top.size() != 1 || bottom.size() != 1 || bottom[0].value.is_zero() ||
        text.rfind('/') != bar)
      return {};
    return {{top[0].value / bottom[0].value}};
  }
  Cell cell = read_number(text).value_or(Cell{});
  if (cell.meanings[0] && cell.meanings[1]) {
    // A point is never taken for a separator of thousands.
    if (!text.contains(',') || mark == DecimalMark::point) cell.meanings[1].reset();
    if (text.contains(',') && mark == DecimalMark::comma) cell.meanings[0].reset();
  }
  std::vector<Typed> meanings;
  for (const std::optional<Decimal>& meaning : cell.meanings) {
    if (meaning && std::abs(meaning->value) <= largest_typed)
      meanings.push_back(typed_from(*meaning, text, cell.unit == "%"));
  }
  return meanings;
}

}  // namespace sumsq
