// Parses one line of a printed regression equation.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/printout/chunks.hpp"

namespace sumsq {

/// A fitted equation, such as "ŷ = 12.3 - 2.5x".
struct FittedLine {
  struct Addend {
    Chunk coefficient;  // The text of the coefficient includes its sign.
    std::string term;   // The term is empty for the intercept.
  };
  std::string response;
  std::vector<Addend> addends;
};

/// What the previous line was. An announcement is a line such as "The regression equation is".
enum class After { nothing, announcement, equation };

/// Returns nothing if the line is not a regression equation. After an equation, a line that starts
/// with a sign continues it, and the result has no `response`.
std::optional<FittedLine> read_fitted_line(std::string_view line, After after);

}  // namespace sumsq
