#include "core/table/cells/typed_number.hpp"

#include <algorithm>
#include <cmath>

#include "core/table/cells/cell.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t longest_typed = 100;
// Larger numbers are rejected, so that squares and products of typed numbers cannot overflow.
constexpr double largest_typed = 1e100;

Typed typed_from(const Decimal& decimal, std::string_view text, bool is_percent) {
  int exponent = decimal.exponent;
  // A parsed zero does not keep its decimal places, so they are counted in the text: 0.000 is more
  // precise than 0.
  if (const std::size_t mark = text.find_last_of(".,");
      decimal.digits == 0 && mark != std::string_view::npos)
    exponent = -static_cast<int>(std::ranges::count(text.substr(mark), '0'));
  const Wide unit = Wide::power_of_ten(exponent - (is_percent ? 2 : 0));
  const Wide digits = Wide(decimal.digits >> 32U) * 0x1p32 + (decimal.digits & 0xFFFFFFFFU);
  return {(decimal.value < 0 ? -digits : digits) * unit, unit / 2};
}

using Groups = std::span<const std::string_view>;

// Returns whether the groups have the form of a number with thousands separators: one to three
// digits, perhaps after a sign or a currency, and then groups of three digits.
bool are_grouped(Groups groups) {
  const auto count = [](std::string_view group) {
    return std::min(group.find_first_not_of("0123456789"), group.size());
  };
  if (groups.size() < 2) return false;
  std::string_view first = groups[0];
  first.remove_prefix(std::min(first.find_first_of("0123456789"), first.size()));
  if (first.empty() || first.size() > 3 || first[0] == '0' || count(first) < first.size())
    return false;
  return std::ranges::all_of(groups.subspan(1), [&](const std::string_view& group) {
    return count(group) == 3 && (group.size() == 3 || &group == &groups.back());
  });
}

bool starts_with_zero(std::string_view group) {
  return group.size() > 1 && group[0] == '0' && is_digit(group[1]);
}

}  // namespace

// A number that would be more than ten times all the other values, such as `100,200` among
// hundreds, is more likely a list. A group with a leading zero, as in `100,050`, rules out a list.
bool are_thousands(Groups groups, const NumberContext& context) {
  if (!are_grouped(groups)) return false;
  std::string digits;
  for (const std::string_view group : groups) digits += group;
  const std::optional<Decimal> number = parse_decimal(digits);
  return !number || std::abs(number->value) <= 10 * context.largest ||
         std::ranges::any_of(groups, starts_with_zero);
}

CommaIs meaning_of_comma(std::string_view word, const NumberContext& context) {
  const std::vector<std::string_view> groups = words_of(word, ",");
  const bool is_pair = groups.size() == 2 && !word.contains('.') && is_digit(groups[1][0]);
  if (are_grouped(groups)) {
    if (!is_pair || !context.expects_comma())
      return are_thousands(groups, context) ? CommaIs::thousands : CommaIs::unclear;
    return context.data_mark == DecimalMark::point ? CommaIs::unclear : CommaIs::decimal_mark;
  }
  // In `1.250,5` the point separates thousands, so the comma is the decimal mark.
  if (groups.size() == 2 && !groups[1].contains('.') && context.expects_comma() &&
      are_grouped(words_of(groups[0], ".")))
    return CommaIs::decimal_mark;
  if (!is_pair) return CommaIs::separator;
  return context.expects_comma() || starts_with_zero(groups[1]) ? CommaIs::decimal_mark
                                                                : CommaIs::decimal_or_separator;
}

bool is_blank_mark(std::string_view word) {
  return word == "NA" || word == "NaN" || word == "Inf" || word.starts_with('<') ||
         word.find_first_not_of("?_") == std::string_view::npos ||
         (word.size() > 1 && word.find_first_not_of("Xx") == std::string_view::npos);
}

bool Typed::agrees_with(const Wide& other) const {
  // The relative tolerance allows for programs that print 17 digits, of which only 15 are reliable.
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
    // A lone point, as in `1.250`, is always a decimal point here, and never a thousands separator.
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
