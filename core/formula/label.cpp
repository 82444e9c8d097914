#include "core/formula/label.hpp"

#include <cstdlib>

#include "core/formula/tokens.hpp"
#include "core/numeric/decimal.hpp"

namespace sumsq {
namespace {

// R prints a constant in whichever of the fixed and scientific forms is shorter: 0.001, 1e-04.
// Unlike R we keep digits past the fifteenth, since they reach the fit.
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

std::string joined(const Syntax& syntax) {
  std::string result;
  for (const Syntax& part : syntax.parts) {
    if (part.joined_by == '/' || part.joined_by == ':') {
      result += part.joined_by;
    } else if (part.joined_by != 0) {
      result += {' ', part.joined_by, ' '};
    } else if (!result.empty()) {
      result += syntax.kind == Syntax::Kind::power ? "^" : ", ";
    }
    if (!part.argument.empty()) result += part.argument + " = ";
    result += label_of(part);
  }
  return result;
}

}  // namespace

std::string label_of(std::string_view name) {
  if (is_plain_name(name)) return std::string(name);
  std::string result = "`";
  for (const char c : name) {
    if (c == '`' || c == '\\') result += '\\';
    result += c;
  }
  return result + '`';
}

std::string label_of(const Syntax& syntax) {
  using enum Syntax::Kind;
  switch (syntax.kind) {
    case number:
      return number_label(syntax.text);
    case name:
      return label_of(syntax.text);
    case dot:
    case literal:
      return syntax.text;
    case call:
      return label_of(syntax.text) + "(" + joined(syntax) + ")";
    case brackets:
      return "(" + joined(syntax) + ")";
    case sign:
      return syntax.text + joined(syntax);
    case power:
    case chain:
      break;
  }
  return joined(syntax);
}

}  // namespace sumsq
