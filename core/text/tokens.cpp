#include "core/text/tokens.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/issue.hpp"
#include "core/numeric/decimal.hpp"
#include "core/text/fold.hpp"
#include "core/text/text.hpp"

namespace sumsq {
namespace {

constexpr auto reserved_words =
    std::to_array<std::string_view>({"if", "else", "repeat", "while", "function", "for", "next",
                                     "break", "in", "TRUE", "FALSE", "NULL", "Inf", "NaN", "NA"});

// Returns the first character of `text` as it was typed, and the ASCII character that it stands
// for. Python's ** counts as one character, which stands for ^.
std::pair<std::string_view, char> first_character(std::string_view text) {
  if (text.starts_with("**")) return {"**", '^'};
  const auto [typed, plain] = first_folded(text, Fold::operators);
  // The characters 、 and ； have no meaning in a formula. They are left unfolded so that a
  // column's name may contain them.
  if (typed == "、" || typed == "；") return {text.substr(0, 1), text.front()};
  return {typed, plain.front()};
}

bool starts_number(std::string_view text) {
  return is_digit(text[0]) || (text[0] == '.' && text.size() > 1 && is_digit(text[1]));
}

std::size_t name_length(std::string_view text) {
  std::size_t length = 0;
  while (length < text.size()) {
    const char c = first_character(text.substr(length)).second;
    if (!is_letter(c) && !is_digit(c) && c != '.' && c != '_') break;
    ++length;
  }
  return length;
}

// Reads a name in backticks into the token, and returns how many bytes of `text` it takes up.
std::size_t read_quoted_name(std::string_view text, Token& token) {
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i] == '`') return i + 1;
    const std::string_view rest = text.substr(i);
    if (rest.starts_with("\\`") || rest.starts_with("\\\\")) ++i;
    token.text += text[i];
  }
  throw Refusal(issue::FormulaSyntax{token.position, "`", Expected::closing_backtick});
}

std::size_t read_token(std::string_view text, Token& token) {
  token.kind = Token::Kind::name;
  if (text.front() == '`') return read_quoted_name(text, token);
  // A string token keeps its quotes. Single quotes become double quotes, as R prints them.
  if (const std::size_t close = text.find(text.front(), 1);
      (text.front() == '"' || text.front() == '\'') && close != std::string_view::npos) {
    token.kind = Token::Kind::string;
    token.text = '"' + std::string(text.substr(1, close - 1)) + '"';
    return close + 1;
  }
  std::size_t length = name_length(text);
  if (starts_number(text)) {
    Decimal unused;
    const char* first = std::to_address(text.begin());
    const std::size_t digits = scan_decimal(first, first + text.size(), '.', unused) - first;
    if (digits >= length) {
      token.kind = Token::Kind::number;
      length = digits;
    }
  }
  token.text = text.substr(0, length);
  if (length > 0 && token.text != ".") return length;
  const auto [spelling, symbol] = first_character(text);
  token.kind = Token::Kind::symbol;
  token.text = symbol;
  return spelling.size();
}

}  // namespace

bool Token::is_word(std::string_view words) const { return is_name() && is_among(text, words); }

std::string Token::unquoted() const {
  return kind == Kind::string ? text.substr(1, text.size() - 2) : text;
}

std::vector<Token> tokenize(std::string_view formula, bool is_script) {
  std::vector<Token> tokens;
  std::size_t position = 1;
  while (!formula.empty()) {
    Token token{.position = position};
    const bool is_comment = is_script && formula.starts_with('#');
    token.typed = formula.substr(0, is_comment ? formula.find('\n') : read_token(formula, token));
    position += std::ranges::count_if(token.typed, starts_character);
    formula.remove_prefix(token.typed.size());
    const bool is_space =
        token.kind == Token::Kind::symbol && std::string_view(" \t\r\n").contains(token.text);
    if (!is_space && !is_comment) tokens.push_back(std::move(token));
  }
  tokens.push_back({Token::Kind::end, "", position, formula});
  return tokens;
}

std::string typed_text(Tokens tokens) {
  if (tokens.empty()) return "";
  return {tokens.front().typed.begin(), tokens.back().typed.end()};
}

std::size_t group_length(Tokens tokens) {
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].is("(") || tokens[i].is("[")) ++depth;
    if (tokens[i].is(")") || tokens[i].is("]")) --depth;
    if (depth <= 0) return i + 1;
  }
  throw Refusal(issue::FormulaSyntax{tokens.back().position, "", Expected::closing_bracket});
}

bool is_plain_name(std::string_view name) {
  return !name.empty() && name_length(name) == name.size() && !starts_number(name) &&
         name.front() != '_' && name != "." && !std::ranges::contains(reserved_words, name);
}

}  // namespace sumsq
