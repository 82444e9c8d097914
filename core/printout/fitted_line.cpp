#include "core/printout/fitted_line.hpp"

#include <algorithm>

#include "core/table/cells/typed_number.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr std::string_view figures = "0123456789.,";

std::size_t end_of_number(std::string_view line, std::size_t at) {
  const std::size_t end = std::min(line.find_first_not_of(figures, at), line.size());
  const std::string_view rest = line.substr(end);
  const bool has_exponent = rest.size() > 2 && std::string_view("eE").contains(rest[0]) &&
                            std::string_view("+-").contains(rest[1]) && is_digit(rest[2]);
  return has_exponent ? std::min(line.find_first_not_of(figures, end + 2), line.size()) : end;
}

// Returns the position of the next + or − that comes before a coefficient, or the end of the line.
// A sign inside brackets, as in (x - 10), belongs to a term.
std::size_t next_sign(std::string_view line, std::size_t at) {
  int depth = 0;
  for (; at < line.size(); ++at) {
    depth += static_cast<int>(line[at] == '(') - static_cast<int>(line[at] == ')');
    const std::size_t next = line.find_first_not_of(' ', at + 1);
    const bool is_before_number =
        next < line.size() && (figures.contains(line[next]) || line[next] == '?');
    if (depth == 0 && (line[at] == '+' || line[at] == '-') && is_before_number) break;
  }
  return at;
}

std::optional<FittedLine::Addend> addend_at(std::string_view line, std::size_t& at) {
  at = std::min(line.find_first_not_of(' ', at), line.size());
  const bool is_negative = line.substr(at).starts_with('-');
  const std::size_t begin = std::min(line.find_first_not_of("+- ", at), line.size());
  const bool is_blank = line.substr(begin).starts_with('?');
  const std::size_t end = is_blank ? begin + 1 : end_of_number(line, begin);
  const std::string number =
      (is_negative ? "-" : "") + std::string(line.substr(begin, end - begin));
  if (!is_blank && read_typed(number).empty()) return std::nullopt;
  at = next_sign(line, end);
  std::string_view term = trimmed(line.substr(end, at - end));
  while (take_prefix(term, "*") || take_prefix(term, "×") || take_prefix(term, "·"))
    term = trimmed(term);
  if (term.starts_with('(') && term.find(')') + 1 == term.size())
    term = term.substr(1, term.size() - 2);
  if (!term.empty() && (!is_letter(term[0]) || term.contains(", ") || term.contains('+')))
    return std::nullopt;
  const Chunk::Is is = is_blank ? Chunk::Is::blank : Chunk::Is::number;
  return {{{is, number, "", begin, end}, std::string(term)}};
}

}  // namespace

std::optional<FittedLine> read_fitted_line(std::string_view line, After after) {
  FittedLine found;
  std::size_t at = 0;
  if (std::ranges::count(line, '=') == 1) {
    at = line.find('=') + 1;
    found.response = trimmed(line.substr(0, at - 1));
  } else if (after != After::equation || trimmed(line).empty() ||
             next_sign(trimmed(line), 0) != 0) {
    return std::nullopt;
  }
  while (at < line.size()) {
    const std::optional<FittedLine::Addend> addend = addend_at(line, at);
    if (!addend) return std::nullopt;
    found.addends.push_back(*addend);
  }
  const auto constants = std::ranges::count(found.addends, "", &FittedLine::Addend::term);
  const bool has_term = constants < std::ssize(found.addends);
  // A single product, such as "5 age", counts as a regression equation only after "ŷ =" or "y =".
  const bool is_sum = has_term && (found.addends.size() > 1 || is_among(found.response, "ŷ y"));
  const bool is_expected = after == After::announcement || found.response.empty();
  if (constants > 1 || found.addends.empty() || (!is_sum && !is_expected)) return std::nullopt;
  return found;
}

}  // namespace sumsq
