#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/given/printed_meanings.hpp"
#include "core/given/problem.hpp"
#include "core/given/statements.hpp"
#include "core/given/unlocks.hpp"
#include "core/printout/page.hpp"

namespace sumsq {

struct SolvedStep {
  Step step;
  /// The equation as a textbook has it, if it was rearranged for this step.
  std::optional<Step> rearranged;
  bool is_shortcut = false;
  bool is_given = false;  // Then its formula only defines it.
};

struct NamedValue {
  std::string name;
  Quantity quantity;
};

struct Conclusion {
  Quantity p;
  bool rejects;
};

struct FilledPrintout {
  Program program;
  std::string text;  // As it was read, without the lines that give values by name.
  std::vector<Stated> statements;
  std::vector<Piece> pieces;
};

/// All that follows from the values of an exercise, and what does not.
struct Deduction {
  /// What the text states, as far as it could be read, even if it is refused.
  std::vector<Stated> statements;
  std::optional<FilledPrintout> printout;
  bool rests_on_notation = false;
  std::vector<std::string> unread;  // This and the next are as in `Statements`.
  std::vector<ImpossibleFigure> set_aside;
  bool has_collinear_terms = false;  // As in `Printout`.
  std::optional<Issue> issue;
  bool intercept = true;
  std::size_t terms = 0;
  std::vector<NamedValue> values;
  std::vector<SolvedStep> steps;
  std::vector<Conclusion> conclusions;
  PrintedMeanings interpretation;
  std::vector<std::string> unknown;
  /// Quantities whose formula divides by zero, or needs values that are less rounded.
  std::vector<std::string> out_of_reach;
  bool sign_of_r_is_open = false;
  std::vector<Unlock> unlocks;
};

struct GivenStepRequest {
  GivenRequest given;
  QuantityId id;
};

Deduction solve(const GivenRequest& request);

/// The step of any one quantity, whether it was given, follows or is not known.
SolvedStep step_in(const GivenProblem& problem, const Statements& statements, const QuantityId& id);
SolvedStep explain_given(const GivenStepRequest& request);

/// Whose printout the text is, if it is an exercise without data and not a table.
std::optional<Program> recognise(const GivenRequest& request);

}  // namespace sumsq
