// Translators for models that are written in Stata, R or Python, or as a textbook's equation. Each
// `from_` function returns nothing if the text is not in its dialect. The tokens of a whole text
// must end with a token of kind `end`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formula/column_names.hpp"
#include "core/formula/syntax.hpp"
#include "core/issue.hpp"

namespace sumsq {

/// Translates a Stata command such as `reg y x i.g` into a formula such as `y ~ x + factor(g)`.
std::optional<std::string> from_stata(Tokens tokens, const ColumnNames& names);

/// Extracts the tokens of the formula from a line of R or Python, such as
/// `fit <- lm(y ~ x, data = d)` or `smf.ols("y ~ x", df).fit()`.
std::optional<std::vector<Token>> from_script(Tokens tokens);

/// Translates a textbook's equation such as `y = b0 + b1*x + e` into a formula such as `y ~ x`.
std::optional<FormulaSyntax> from_equation(Tokens tokens, const ColumnNames& names);

/// Makes the implied operators in one side of an equation explicit, so `b₂x²` becomes `b₂ * x^2`.
std::vector<Token> spelt_out(Tokens side, const ColumnNames& names, bool is_response);

/// Removes the data frame from references to columns, so `d$y`, `d[["y"]]` and `df['y']` become
/// `y`.
std::vector<Token> without_frames(Tokens tokens, const ColumnNames& names);

/// Replaces functions from other dialects by our equivalents throughout the tree. For example,
/// `np.log(x)` and `ln(x)` become `log(x)`, and patsy's `C(g)` becomes `factor(g)`.
void use_own_functions(Syntax& syntax);

[[noreturn]] inline void refuse_option(Tokens option, Instead instead = Instead::nothing) {
  throw Refusal(issue::UnreadOption{typed_text(option), instead});
}

}  // namespace sumsq
