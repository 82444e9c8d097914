// Expands a model formula into its terms by R's rules, so that `y ~ a*b` has a, b and a:b.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/formula/dialects/translation.hpp"
#include "core/formula/label.hpp"
#include "core/formula/syntax.hpp"
#include "core/notice.hpp"

namespace sumsq {

/// A model term, given as the variables that it multiplies together. The elements are ascending
/// indexes into `Formula::variables`, so a main effect has one and the interaction a:b has two.
using Term = std::vector<std::size_t>;

/// A model formula that has been expanded into terms as R expands it. The expansion depends only on
/// the columns' names, and not on their data.
struct Formula {
  /// The whole formula as R would print it.
  std::string text;
  /// The distinct variables, such as x or log(x), in order of appearance. The response is first.
  std::vector<Syntax> variables;
  /// The terms, with main effects first, then two-way interactions, and so on.
  std::vector<Term> terms;
  bool intercept = true;
  std::vector<Notice> notices;

  std::string label(const Term& term, Spelling spelling = Spelling::formula) const;
};

/// Replaces each alias of a column in the syntax tree by the column's own name.
void resolve_aliases(Syntax& syntax, const ColumnNames& names);

/// Parses a formula and expands it into terms. `text` may be in our R-style syntax or in any
/// dialect that `parse_formula` translates, such as a Stata command.
Formula read_formula(std::string_view text, const ColumnNames& names);

}  // namespace sumsq
