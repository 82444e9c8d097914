// Decides how close an answer must be to count as right, and which wrong answers get feedback.
#pragma once

#include <vector>

#include "core/exercise/examiner.hpp"

namespace sumsq {

/// The answer that a wrong method gives. An answer within `within` of `value` is blamed on that
/// method.
struct ListedSlip {
  double value;
  double within;
  std::vector<Cause> causes;  // Each of these causes gives the value alone.
};

/// A right answer may lie up to `size` from the key. That range and the ranges of the slips never
/// overlap, so an answer matches at most one of them.
struct AnswerTolerance {
  double size = 0;
  /// The numbers of significant digits that are enough, in the answer and in the steps that lead to
  /// it.
  int digits = 3;
  int digits_on_the_way = 4;
  std::vector<ListedSlip> slips;
};

/// Finds the tolerance by replaying every route to the answer with each step rounded, and adding up
/// the errors. Where it can, it allows for steps that were rounded to three digits or two decimals,
/// but it stays under 2% and short of the nearest slip. A slip is not listed if working to four
/// digits could not tell it from the key.
AnswerTolerance tolerance_for(const Item& item);

}  // namespace sumsq
