#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The one lexer for formulas and for R, Python and Stata code.
namespace sumsq {

struct Token {
  enum class Kind { number, name, string, symbol, end };

  Kind kind;
  std::string text;
  std::size_t position;    // In characters, from 1.
  std::string_view typed;  // Within the text that was read.

  bool is(std::string_view symbol) const { return kind == Kind::symbol && text == symbol; }
  bool is_name() const { return kind == Kind::name; }
  /// Whether it is a name in a list separated by spaces.
  bool is_word(std::string_view words) const;
  std::string unquoted() const;
};

using Tokens = std::span<const Token>;

/// The tokens of a formula, closed by one of kind `end`. Typographic and full-width operators
/// are read as their plain forms. In a script, `#` starts a comment.
std::vector<Token> tokenize(std::string_view formula, bool is_script = false);

/// The text that some tokens were read from.
std::string typed_text(Tokens tokens);

/// How many tokens the first one makes with its contents and closing bracket, if it is a bracket.
/// One that is never closed is refused.
std::size_t group_length(Tokens tokens);

/// Whether a column's name can stand in a formula without backticks.
bool is_plain_name(std::string_view name);

}  // namespace sumsq
