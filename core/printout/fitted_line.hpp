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
    Chunk coefficient;  // Its text has the sign.
    std::string term;   // Empty for the intercept.
  };
  std::string response;
  std::vector<Addend> addends;
};

enum class After { nothing, announcement, equation };

/// An equation that goes on from the last line starts with a sign, and has no left side.
std::optional<FittedLine> read_fitted_line(std::string_view line, After after);

}  // namespace sumsq
