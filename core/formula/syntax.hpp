// The syntax tree of an R-style formula, and the parser that builds it.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/tokens.hpp"

namespace sumsq {

/// A node of a formula's syntax tree, following R's grammar. The parser does not decide what `+` or
/// `^` means. They combine terms at the top level of the right-hand side, as in `y ~ a + b`, and
/// are arithmetic everywhere else, as in `log(a + b)`.
struct Syntax {
  enum class Kind {
    number,
    name,
    dot,
    /// A string in quotes, or TRUE or FALSE as the argument of a call.
    literal,
    /// A function call. `text` is the function's name and `parts` are its arguments.
    call,
    /// An expression in brackets, which is the only element of `parts`.
    brackets,
    /// A unary operator. `text` is +, - or !, and the operand is the only element of `parts`.
    sign,
    /// A power. `parts` holds the base and then the exponent.
    power,
    /// Operands joined by binary operators of equal precedence, as in a + b - c. They are all
    /// elements of `parts`, so that a long sum does not make a deep tree.
    chain,
  };

  Kind kind = Kind::name;
  std::string text;
  /// The node's position in the source, in characters and counting from 1.
  std::size_t position = 0;
  std::vector<Syntax> parts;
  /// If this node is an operand in a chain, the operator before it. It is 0 for the first operand.
  char joined_by = 0;
  /// If this node is a named argument of a call, its name, such as "raw" in `raw = TRUE`.
  std::string argument;
  /// The number of periods by which a name is lagged. It is set when design/lags.hpp replaces a
  /// call of lag().
  std::size_t lag = 0;
};

/// The one-character codes that `Syntax::joined_by` uses for ==, !=, <=, >= and %in%. The operators
/// <, >, & and | are their own codes.
namespace relation {
inline constexpr char equal = '=';
inline constexpr char unequal = '!';
inline constexpr char at_most = '[';
inline constexpr char at_least = ']';
inline constexpr char among = '%';
}  // namespace relation

/// Returns R's spelling of an operator code, such as "<=" for `relation::at_most`.
std::string operator_text(char joined_by);

/// Returns whether the expression evaluates to TRUE or FALSE, as `x > 5` and `is.na(x)` do.
bool is_logical(const Syntax& syntax);

/// Maps the subscripts of the coefficients in a typed equation to their terms. For example,
/// `y = b0 + b2*x` maps 0 to "(Intercept)" and 2 to "x".
using Numbering = std::map<std::size_t, std::string>;

struct FormulaSyntax {
  Syntax left;
  Syntax right;
  Numbering numbering;
};

/// Parses tokens of the form `left ~ right`. The last token must be of kind `end`.
FormulaSyntax parse_tokens(std::vector<Token> tokens);

/// Parses an expression that could be one side of a formula, such as `a + log(b)`.
Syntax parse_expression(std::string_view text);

/// Parses like `parse_expression`, but also allows comparisons and logical operators outside
/// brackets, as in `x > 5 & y < 2`.
Syntax parse_condition(std::string_view text);

/// Appends to `names` each column name that occurs in `syntax` and is not in the list yet.
void collect_names(const Syntax& syntax, std::vector<std::string>& names);

}  // namespace sumsq
