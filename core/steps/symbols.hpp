#pragma once

#include <string>
#include <string_view>

namespace sumsq {

/// Our name for a book's symbol, such as Σx², x̄ or SE(b₁). Anything else comes back in lower case,
/// without its spaces and its typesetting.
std::string name_for_symbol(std::string_view symbol);

}  // namespace sumsq
