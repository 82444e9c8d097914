#pragma once

#include <string>
#include <string_view>

#include "core/formula/syntax.hpp"

namespace sumsq {

/// A column's name as a formula must spell it: in backticks unless it is plain.
std::string label_of(std::string_view name);

/// The text that R would print for `syntax`, which is how R names terms.
std::string label_of(const Syntax& syntax);

}  // namespace sumsq
