// Parses a cell that holds a number, with its sign, currency, thousands separators and exponent.
#include <algorithm>
#include <string>

#include "core/table/cells/cell.hpp"
#include "core/text/fold.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

// Replacements for scientific notation such as 2·10⁻³. They are not in the general folding table,
// because the middle dot can be assumed to mean "times" only inside a number.
constexpr auto powers_of_ten = std::to_array<Respelling>({{"·", "*"}, {"10⁻", "10^-"}});

constexpr auto raised_digits =
    std::to_array<std::string_view>({"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"});

// Percent and currency signs, each with its standard form. A spelling comes before any shorter one
// that it contains, so "US$" is tried before "$".
constexpr auto symbols = std::to_array<Respelling>({
    {"%", "%"},   {"US$", "$"},   {"R$", "R$"},  {"$", "$"},   {"USD", "$"}, {"€", "€"},
    {"EUR", "€"}, {"£", "£"},     {"GBP", "£"},  {"¥", "¥"},   {"￥", "¥"},  {"元", "¥"},
    {"CNY", "¥"}, {"₽", "₽"},     {"руб.", "₽"}, {"руб", "₽"}, {"р.", "₽"},  {"RUB", "₽"},
    {"₹", "₹"},   {"₩", "₩"},     {"₴", "₴"},    {"₸", "₸"},   {"₺", "₺"},   {"zł", "zł"},
    {"kr", "kr"}, {"CHF", "CHF"},
});

std::string in_plain_characters(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c > 0; })) return std::string(text);
  // A full-width comma always separates two numbers, so the text is rejected before folding could
  // turn that comma into a decimal mark.
  if (text.contains("，") || text.contains("、")) return "";
  const std::string plain = respelt(folded(text), powers_of_ten);
  std::string result;
  for (std::string_view rest = plain; !rest.empty();) {
    const std::span raised(raised_digits);
    const auto digit = std::ranges::find_if(
        raised, [&](std::string_view typed) { return take_prefix(rest, typed); });
    if (digit == raised.end()) {
      result += rest.front();
      rest.remove_prefix(1);
    } else {
      result.append(result.contains('^') ? "" : "^")
          .push_back(static_cast<char>('0' + (digit - raised.begin())));
    }
  }
  return result;
}

// Strips the signs, accounting brackets and currency from around a number, and records them. They
// may come in any order, as in -$5, $-5, $(5), ($5), 5- and 5 €.
struct Affixes {
  int signs = 0;
  bool negative = false;
  std::string_view unit;

  bool strip_one(std::string_view& text) {
    text = trimmed(text);
    const bool bracketed = text.ends_with(')') && take_prefix(text, "(") && take_suffix(text, ")");
    if (bracketed || take_prefix(text, "-") || take_suffix(text, "-")) {
      negative = true;
      return ++signs > 0;
    }
    if (take_prefix(text, "+")) return ++signs > 0;
    if (!unit.empty() || text.empty() || (is_digit(text.front()) && is_digit(text.back())))
      return false;
    for (const Respelling& candidate : symbols) {
      if (take_suffix(text, candidate.typed) || take_prefix(text, candidate.typed)) {
        unit = candidate.plain;
        return true;
      }
    }
    return false;
  }
};

// Removes an exponent such as "e-5" or "* 10^-5" from the end of the text, and returns it in the
// form "e-5". Returns an empty string if there is none.
std::string take_exponent(std::string_view& text) {
  if (const std::size_t power = text.find("10^"); power != std::string_view::npos) {
    std::string_view before = trimmed(text.substr(0, power));
    if (!take_suffix(before, "*") && !take_suffix(before, "x")) return "";
    std::string exponent = "e" + std::string(text.substr(power + 3));
    text = trimmed(before);
    return exponent;
  }
  const std::size_t letter = std::min(text.find_first_of("eE"), text.size());
  std::string exponent(text.substr(letter));
  text = text.substr(0, letter);
  return exponent;
}

// Returns whether `separator` groups the digits correctly as thousands, as in 1,234,567. With
// commas, the Indian grouping 12,34,567 is accepted too.
bool is_grouped(std::string_view whole, char separator) {
  const std::size_t first = whole.find(separator);
  if (first == 0 || first > 3 || whole.front() == '0') return false;
  const auto in_groups_of = [&](std::size_t size) {
    for (std::size_t i = 0; i < whole.size(); ++i) {
      const std::size_t from_end = whole.size() - i;
      const bool is_gap = from_end >= 4 && (from_end - 4) % (size + 1) == 0;
      if (is_gap ? whole[i] != separator : !is_digit(whole[i])) return false;
    }
    return true;
  };
  return in_groups_of(3) || (separator == ',' && in_groups_of(2));
}

std::optional<Decimal> under_mark(std::string_view body, const std::string& exponent, char mark) {
  const std::string_view whole = body.substr(0, body.find(mark));
  std::string digits(whole);
  if (const std::size_t gap = whole.find_first_not_of("0123456789");
      gap != std::string_view::npos) {
    const char separator = whole[gap];
    const bool allowed = std::string_view(",. '").contains(separator) && exponent.empty();
    if (!allowed || !is_grouped(whole, separator)) return std::nullopt;
    std::erase(digits, separator);
  }
  return parse_decimal(digits.append(body.substr(whole.size())) + exponent, mark);
}

}  // namespace

std::optional<Cell> read_number(std::string_view text) {
  const std::string plain = in_plain_characters(text);
  std::string_view body = plain;
  // A trailing comma, as in "5,", or a bullet, as in "- 5", belongs to a list and not to a number.
  if (body.ends_with(',') || (body.size() > 2 && body.starts_with("- ") && is_digit(body[2])))
    return std::nullopt;
  Affixes affixes;
  while (affixes.signs < 2 && affixes.strip_one(body)) continue;
  if (affixes.signs > 1) return std::nullopt;

  Cell cell{.type = Cell::Type::number, .unit = affixes.unit};
  if (body.empty()) {
    // The accounting format of spreadsheets shows zero as "$ -".
    if (!affixes.negative || affixes.unit.empty() || affixes.unit == "%") return std::nullopt;
    body = "0";
  }
  const std::string exponent = take_exponent(body);
  cell.meanings = {under_mark(body, exponent, '.'), under_mark(body, exponent, ',')};
  for (std::optional<Decimal>& meaning : cell.meanings) {
    if (meaning && affixes.negative) meaning->value = 0 - meaning->value;
  }
  if (!cell.meanings[0] && !cell.meanings[1]) return std::nullopt;
  return cell;
}

}  // namespace sumsq
