#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>

#include "core/table/shapes/script.hpp"

// Statements of a script that may change its data. Code is never run, so those must be refused.
namespace sumsq {

/// Positions in the script's text.
struct ScriptChanges {
  std::optional<std::size_t> first;
  std::optional<std::size_t> added_column;  // As in df$z <- log(df$x), which changes no other.
};

/// `names` are those of the vectors and frames. A statement that mentions one is taken to change it
/// unless it is known not to. Giving a whole new value to a plain name is the caller's to judge.
ScriptChanges changes_in(CodeWords words, std::set<std::string, std::less<>> names);

}  // namespace sumsq
