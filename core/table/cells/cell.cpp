#include "core/table/cells/cell.hpp"

#include <algorithm>

#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::size_t longest_value = 400;
constexpr std::size_t longest_missing = 16;

bool is_missing(std::string_view text) {
  if (text.size() > longest_missing) return false;
  // Spreadsheet errors such as #DIV/0! and #NAME? count as missing, in any language.
  if (text.starts_with('#') && text.size() > 3 && (text.ends_with('!') || text.ends_with('?'))) {
    return true;
  }
  if (text.starts_with("Err:")) return true;
  return is_among(lower_case(text), "na n/a n.a. nan -nan nat <na> null ? . #n/a #na #н/д н/д #nv");
}

bool is_mark(std::string_view text) {
  if (text.size() > longest_missing) return false;
  if (text.size() == 4 && lower_case(text) == "none") return true;
  const auto strokes = {"-", "–", "—", "−", "－", "*", "…", "."};
  while (std::ranges::any_of(strokes, [&](const char* one) { return take_prefix(text, one); }))
    continue;
  return text.empty();
}

// The fast path for a cell of only digits and a decimal point. It declines a number with exactly
// three decimals, such as 1.250, because the point could be a thousands separator.
std::optional<Cell> read_plain(std::string_view text) {
  const std::size_t point = text.find('.');
  const bool could_be_grouped = point != std::string_view::npos && point + 4 == text.size();
  if (could_be_grouped || text.size() > longest_missing ||
      text.find_first_not_of("0123456789.") != std::string_view::npos)
    return std::nullopt;
  const std::optional<Decimal> number = parse_decimal(text);
  if (!number) return std::nullopt;
  return Cell{Cell::Type::number,
              {number, point == std::string_view::npos ? number : std::nullopt}};
}

}  // namespace

Cell read_cell(std::string_view raw) {
  std::string_view text = trimmed(raw);
  if (text.empty()) return {Cell::Type::blank};
  if (const std::optional<Cell> plain = read_plain(text)) return *plain;
  // Strip Markdown's **bold**, and the forms ="007" and '007 that make a spreadsheet keep a number
  // as it was typed.
  if (text.size() > 4 && text.ends_with("**") && take_prefix(text, "**")) text.remove_suffix(2);
  if (text.size() > 3 && text.ends_with('"') && take_prefix(text, "=\"")) text.remove_suffix(1);
  if (text.size() > 1) take_prefix(text, "'");

  if (is_missing(text)) return {Cell::Type::missing};
  if (is_mark(text)) return {Cell::Type::mark};
  const auto may_be_in_value = [](char c) { return is_digit(c) || c == '\xEF' || c == '-'; };
  if (text.size() > longest_value || std::ranges::none_of(text, may_be_in_value)) return {};
  if (const std::optional<Cell> number = read_number(text)) return *number;
  for (const auto read : {read_time, read_date, read_measure}) {
    if (const std::optional<Cell> cell = read(text)) return *cell;
  }
  return {};
}

}  // namespace sumsq
