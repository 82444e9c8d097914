#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/exercise/paper.hpp"

namespace sumsq {

/// The answers to a paper's first questions, of which the last is to be marked.
struct MarkRequest {
  Paper paper;
  std::vector<std::string> answers;
};

struct Marking {
  bool counts = false;
  /// The earlier questions, from 1, from whose answers it follows. Then it counts, though it is not
  /// the key: one slip costs one mark.
  std::vector<std::size_t> follows;
  /// The checker's, which knows nothing of tolerances. A choice has none.
  std::optional<Verdict> verdict;
};

Marking mark_answer(const MarkRequest& request);

}  // namespace sumsq
