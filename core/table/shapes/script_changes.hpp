// Finds the statements of an R or Python script that might change its data. The code is never run,
// so the caller must refuse a script that has one.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>

#include "core/table/shapes/script.hpp"

namespace sumsq {

/// The byte offsets of statements that affect a script's data. `first` is the first statement that
/// might change existing values.
struct ScriptChanges {
  std::optional<std::size_t> first;
  /// A statement that only adds a column, such as `df$z <- log(df$x)`.
  std::optional<std::size_t> added_column;
};

/// Finds the statements that might change the vectors and data frames in `names`. A statement that
/// mentions one of them counts as a change unless it is known to be harmless. A plain reassignment
/// such as `x <- c(1, 2)` is not reported, and the caller must judge it.
ScriptChanges changes_in(CodeWords words, std::set<std::string, std::less<>> names);

}  // namespace sumsq
