// Recognises the symbols that textbooks use for quantities, however they were typed or typeset.
#pragma once

#include <string>
#include <string_view>

namespace sumsq {

/// Returns our name for a textbook's symbol, such as "sumXX" for Σx² and "se1" for SE(b₁). Any
/// other text is returned in lower case, without spaces, subscripts or accents.
std::string name_for_symbol(std::string_view symbol);

}  // namespace sumsq
