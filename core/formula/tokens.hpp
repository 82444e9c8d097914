#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace sumsq {

struct Token {
  enum class Kind { number, name, string, symbol, end };

  Kind kind;
  std::string text;
  std::size_t position;  // In characters, from 1.
};

/// The tokens of a formula, closed by one of kind `end`. Typographic and full-width operators
/// are read as their plain forms.
std::vector<Token> tokenize(std::string_view formula);

/// Whether a column's name can stand in a formula without backticks.
bool is_plain_name(std::string_view name);

}  // namespace sumsq
