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

/// How an answer is marked. It is right if it lies within ±`size` of the exact value. That range
/// and the ranges of the known wrong answers (`slips`) never overlap, so at most one matches.
struct AnswerTolerance {
  double size = 0;
  /// The numbers of significant digits that are enough, in the answer and in the steps that lead to
  /// it.
  int digits = 3;
  int digits_on_the_way = 4;
  std::vector<ListedSlip> slips;
};

/// Finds how far an answer may be from the exact value, by redoing each way of calculating it with
/// each step rounded, and adding up the errors. Where it can, it allows for steps rounded to three
/// digits or two decimals, but it stays under 2% and short of the nearest known wrong answer. A
/// wrong answer is not listed if working to four digits could not tell it from the right one.
AnswerTolerance tolerance_for(const Item& item);

}  // namespace sumsq
