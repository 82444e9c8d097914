#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/tokens.hpp"

namespace sumsq {

/// A piece of a formula as R's grammar reads it. What `+` or `^` means is decided later: they
/// combine terms at the top of the right-hand side, and numbers everywhere else.
struct Syntax {
  enum class Kind {
    number,
    name,
    dot,
    literal,   // TRUE or FALSE as an argument, or a "string".
    call,      // `text` is the function and `parts` its arguments.
    brackets,  // One part.
    sign,      // `text` is +, - or !; one part.
    power,     // Base and exponent.
    chain,     // Parts joined by operators of one precedence. Flat, so long sums do not nest.
  };

  Kind kind = Kind::name;
  std::string text;
  std::size_t position = 0;  // In characters, from 1.
  std::vector<Syntax> parts;
  char joined_by = 0;    // In a chain, the operator before this part.
  std::string argument;  // In a call, the name given to this part.
  std::size_t lag = 0;   // Of a name, once design/lags.hpp has spelt lag() out.
};

/// What `joined_by` is for the operators that give TRUE or FALSE, beside < > & and |.
namespace relation {
inline constexpr char equal = '=';
inline constexpr char unequal = '!';
inline constexpr char at_most = '[';
inline constexpr char at_least = ']';
inline constexpr char among = '%';
}  // namespace relation

/// An operator as R spells it.
std::string operator_text(char joined_by);

/// Whether its value is TRUE or FALSE.
bool is_logical(const Syntax& syntax);

/// The terms to which an equation gave numbered coefficients, such as b₂, by those numbers.
using Numbering = std::map<std::size_t, std::string>;

struct FormulaSyntax {
  Syntax left;
  Syntax right;
  Numbering numbering;
};

/// The last token must be of kind `end`.
FormulaSyntax parse_tokens(std::vector<Token> tokens);

/// What could stand on one side of a formula.
Syntax parse_expression(std::string_view text);

/// The same, but with comparisons outside any brackets.
Syntax parse_condition(std::string_view text);

/// The column names that occur in `syntax`, once each, appended to `names`.
void collect_names(const Syntax& syntax, std::vector<std::string>& names);

}  // namespace sumsq
