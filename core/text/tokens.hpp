// The lexer that is shared by model formulas and by R, Python and Stata code.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sumsq {

struct Token {
  enum class Kind { number, name, string, symbol, end };

  Kind kind;
  std::string text;
  /// The token's position in the source, in characters and counting from 1.
  std::size_t position;
  /// The token exactly as it was typed, as a view into the source text.
  std::string_view typed;

  bool is(std::string_view symbol) const { return kind == Kind::symbol && text == symbol; }
  bool is_name() const { return kind == Kind::name; }
  /// Returns whether the token is a name that equals one of the space-separated `words`.
  bool is_word(std::string_view words) const;
  std::string unquoted() const;
};

using Tokens = std::span<const Token>;

/// Splits a formula into tokens, and appends a token of kind `end`. Typographic and full-width
/// operators are read as their ASCII forms. If `is_script` is true, `#` starts a comment.
std::vector<Token> tokenize(std::string_view formula, bool is_script = false);

/// Returns the source text from the start of the first token to the end of the last.
std::string typed_text(Tokens tokens);

/// If the first token is an opening bracket, returns the number of tokens up to and including its
/// closing bracket. For any other token it returns 1. Throws a `Refusal` if the bracket is never
/// closed.
std::size_t group_length(Tokens tokens);

/// Returns whether a column's name can be written in a formula without backticks.
bool is_plain_name(std::string_view name);

}  // namespace sumsq
