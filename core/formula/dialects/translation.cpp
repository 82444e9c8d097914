#include "core/formula/dialects/translation.hpp"

#include "core/formula/dialects/dialects.hpp"

namespace sumsq {
namespace {

FormulaSyntax parse_any_dialect(std::string_view text, const ColumnNames& names) {
  if (const auto inner = from_script(tokenize(text, true)))
    return parse_tokens(without_frames(*inner, names));
  const std::vector<Token> tokens = tokenize(text);
  if (const auto formula = from_stata(tokens, names)) return parse_tokens(tokenize(*formula));
  const std::vector<Token> plain = without_frames(tokens, names);
  if (auto equation = from_equation(plain, names)) return std::move(*equation);
  return parse_tokens(plain);
}

// Replaces the first ＝ or ≈ by =, unless the text already has an = or a tilde. The tokenizer
// treats these two signs as letters, because a column's name may contain them.
std::string with_plain_equals(std::string_view text) {
  std::string result(text);
  for (const std::string_view sign : {"＝", "≈"}) {
    const bool has_sides = result.find_first_of("~=") != std::string::npos ||
                           result.contains("～") || result.contains("∼");
    if (!has_sides && result.contains(sign)) result.replace(result.find(sign), sign.size(), "=");
  }
  return result;
}

}  // namespace

FormulaSyntax parse_formula(std::string_view text, const ColumnNames& names) {
  FormulaSyntax syntax = parse_any_dialect(with_plain_equals(text), names);
  use_own_functions(syntax.left);
  use_own_functions(syntax.right);
  return syntax;
}

}  // namespace sumsq
