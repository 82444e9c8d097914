// Marks a student's answer to one question, with credit for work that follows from an earlier
// mistake.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/exercise/paper.hpp"

namespace sumsq {

/// A student's answers to the questions of a paper so far. Only the last answer is marked.
struct MarkRequest {
  Paper paper;
  std::vector<std::string> answers;
};

struct Marking {
  bool counts = false;
  /// The numbers, from 1, of the earlier questions whose wrong answers lead to this answer. It then
  /// counts although it differs from the key, so that one mistake costs only one mark.
  std::vector<std::size_t> follows;
  /// The verdict of Check my answer, which ignores the question's tolerance. A multiple-choice
  /// question has none.
  std::optional<Verdict> verdict;
};

Marking mark_answer(const MarkRequest& request);

}  // namespace sumsq
