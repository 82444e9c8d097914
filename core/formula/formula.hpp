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

/// Variables that are multiplied together, as ascending indexes into `Formula::variables`.
using Term = std::vector<std::size_t>;

/// A model formula expanded as R expands it. It knows the columns' names but not their contents.
struct Formula {
  std::string text;               // As R would print it.
  std::vector<Syntax> variables;  // In order of appearance, so the response is first.
  std::vector<Term> terms;        // Main effects first, then pairs, and so on.
  bool intercept = true;
  std::vector<Notice> notices;

  std::string label(const Term& term, Spelling spelling = Spelling::formula) const;
};

/// Gives each column that goes by an alias its own name.
void resolve_aliases(Syntax& syntax, const ColumnNames& names);

/// `text` is in our syntax, or in any that `parse_formula` translates.
Formula read_formula(std::string_view text, const ColumnNames& names);

}  // namespace sumsq
