#include "core/formula/label.hpp"

#include <algorithm>
#include <cstdlib>

#include "core/numeric/decimal.hpp"
#include "core/text/tokens.hpp"

namespace sumsq {
namespace {

// Prints a numeric constant as R does, in the shorter of fixed and scientific notation: 0.001, but
// 1e-04. Unlike R, we keep digits past the fifteenth, because they affect the fit.
std::string number_label(const std::string& typed) {
  const Decimal decimal = parse_decimal(typed).value_or(Decimal{});
  if (decimal.excess != 0) return typed;
  if (decimal.digits == 0) return "0";
  std::string digits = std::to_string(decimal.digits);
  const int point = static_cast<int>(digits.size()) + decimal.exponent;
  digits.erase(digits.find_last_not_of('0') + 1);
  const int count = static_cast<int>(digits.size());

  std::string scientific = digits;
  if (count > 1) scientific.insert(1, ".");
  scientific += point > 0 ? "e+" : "e-";
  if (std::abs(point - 1) < 10) scientific += '0';
  scientific += std::to_string(std::abs(point - 1));

  std::string fixed = digits;
  if (point <= 0) {
    fixed.insert(0, "0." + std::string(-point, '0'));
  } else if (point < count) {
    fixed.insert(point, ".");
  } else {
    fixed.append(point - count, '0');
  }
  return fixed.size() <= scientific.size() ? fixed : scientific;
}

std::string joined(const Syntax& syntax, Spelling spelling) {
  std::string result;
  for (const Syntax& part : syntax.parts) {
    if (part.joined_by == '/' || part.joined_by == ':') {
      result += part.joined_by;
    } else if (part.joined_by != 0) {
      result += " " + operator_text(part.joined_by) + " ";
    } else if (!result.empty()) {
      result += syntax.kind == Syntax::Kind::power ? "^" : ", ";
    }
    if (!part.argument.empty()) result += part.argument + " = ";
    result += label_of(part, spelling);
  }
  return result;
}

std::string enclosed(std::string_view text, char mark) {
  std::string result(1, mark);
  for (const char c : text) {
    if (c == mark || c == '\\') result += '\\';
    result += c;
  }
  return result + mark;
}

// Prints the argument of I() without the I(). Brackets are added if it could not stand as one
// factor of a product, so I(x^2) becomes x^2, but I(a + b) becomes (a + b).
std::string label_without_i(const Syntax& inner) {
  const bool is_loose =
      inner.kind == Syntax::Kind::sign || std::ranges::any_of(inner.parts, [](const Syntax& part) {
        return part.joined_by != 0 && part.joined_by != '/';
      });
  const std::string text = label_of(inner, Spelling::reader);
  return is_loose ? "(" + text + ")" : text;
}

}  // namespace

std::string label_of(std::string_view name, Spelling spelling) {
  const auto is_ascii = [](unsigned char c) { return c < 0x80; };
  const bool stays_bare =
      is_plain_name(name) && (spelling == Spelling::formula || std::ranges::all_of(name, is_ascii));
  return stays_bare || spelling == Spelling::reader ? std::string(name) : enclosed(name, '`');
}

std::string label_of(const Syntax& syntax, Spelling spelling) {
  using enum Syntax::Kind;
  switch (syntax.kind) {
    case number:
      return number_label(syntax.text);
    case name:
      return label_of(syntax.text, spelling);
    case dot:
    case literal:
      if (spelling == Spelling::portable && syntax.text.starts_with('"'))
        return enclosed(std::string_view(syntax.text).substr(1, syntax.text.size() - 2), '"');
      return syntax.text;
    case call:
      if (spelling == Spelling::reader && syntax.text == "I" && syntax.parts.size() == 1)
        return label_without_i(syntax.parts[0]);
      return label_of(syntax.text, spelling) + "(" + joined(syntax, spelling) + ")";
    case brackets:
      return "(" + joined(syntax, spelling) + ")";
    case sign:
      return syntax.text + joined(syntax, spelling);
    case power:
    case chain:
      break;
  }
  return joined(syntax, spelling);
}

}  // namespace sumsq
