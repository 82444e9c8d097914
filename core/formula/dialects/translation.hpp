// The entry point for parsing a model in any of the supported dialects.
#pragma once

#include <string_view>

#include "core/formula/column_names.hpp"
#include "core/formula/syntax.hpp"

namespace sumsq {

/// Parses a model that is written as a formula, a line of R or Python, a Stata command or a
/// textbook's equation. If the text has an option that a formula cannot express and that might
/// change the result, such as weights, this throws a `Refusal` that names the option.
FormulaSyntax parse_formula(std::string_view text, const ColumnNames& names = {});

}  // namespace sumsq
