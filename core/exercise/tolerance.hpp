#pragma once

#include <vector>

#include "core/exercise/examiner.hpp"

namespace sumsq {

/// The figure that a wrong method gives, and how near to it an answer is put down to that.
struct ListedSlip {
  double value;
  double within;
  std::vector<Cause> causes;  // Any one of them gives it.
};

/// How far a right answer may lie from the key. No two of its ranges and its slips' overlap.
struct AnswerTolerance {
  double size = 0;
  /// The significant digits that are enough: in the answer, and in the steps that lead to it.
  int digits = 3;
  int digits_on_the_way = 4;
  std::vector<ListedSlip> slips;
};

/// Replays the working with each step rounded, by every route, and adds up the harm that they can
/// do. It allows for three digits or two decimals on the way where it can, but stops short of the
/// nearest slip and of 2%. A slip that four digits could not tell from the key is not listed.
AnswerTolerance tolerance_for(const Item& item);

}  // namespace sumsq
