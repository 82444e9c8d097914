// Prints column names and parsed expressions as text, for example as the labels of coefficients.
#pragma once

#include <string>
#include <string_view>

#include "core/formula/syntax.hpp"

namespace sumsq {

enum class Spelling {
  /// Names are written as R prints them, in backticks unless they are valid identifiers.
  formula,
  /// Names that are not ASCII get backticks too, so that R can read them in any locale.
  portable,
  /// The text is for people, so it omits the backticks and the I() that only a formula needs.
  reader,
};

/// Returns a column's name, in backticks if the chosen spelling requires them.
std::string label_of(std::string_view name, Spelling spelling = Spelling::formula);

/// Prints an expression. With `Spelling::formula`, the result is the name that R gives the term.
std::string label_of(const Syntax& syntax, Spelling spelling = Spelling::formula);

}  // namespace sumsq
