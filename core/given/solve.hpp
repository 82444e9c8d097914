// The operations on an exercise without data: solving it, explaining one of its values, and telling
// it from a table of data.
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
  /// The equation in its textbook form, if it was rearranged for this step.
  std::optional<Step> rearranged;
  bool is_shortcut = false;
  /// True if the exercise gives the value. The formula is then its definition, and was not used.
  bool is_given = false;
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
  /// The printout as it was read, without any added lines such as "n = 20".
  std::string text;
  std::vector<Stated> statements;
  std::vector<Piece> pieces;
};

/// The solution of an exercise without data: the values that follow, and those that do not.
struct Deduction {
  /// The values that were typed by name, as far as they could be read. They are here even if the
  /// exercise is refused.
  std::vector<Stated> statements;
  std::optional<FilledPrintout> printout;
  bool rests_on_notation = false;
  /// The numbers in sentences that were not used.
  std::vector<std::string> unread;
  std::vector<ImpossibleFigure> set_aside;
  /// True if the printout lists more terms than the model has degrees of freedom.
  bool has_collinear_terms = false;
  std::optional<Issue> issue;
  bool intercept = true;
  std::size_t terms = 0;
  std::vector<NamedValue> values;
  std::vector<SolvedStep> steps;
  std::vector<Conclusion> conclusions;
  PrintedMeanings interpretation;
  std::vector<std::string> unknown;
  /// The quantities that would follow in principle, but whose formula divides by zero or needs more
  /// digits than were given.
  std::vector<std::string> out_of_reach;
  bool sign_of_r_is_open = false;
  std::vector<Unlock> unlocks;
};

struct GivenStepRequest {
  GivenRequest given;
  QuantityId id;
};

Deduction solve(const GivenRequest& request);

/// Returns the worked step for a quantity, whether it is given, derived or unknown.
SolvedStep step_in(const GivenProblem& problem, const Statements& statements, const QuantityId& id);
SolvedStep explain_given(const GivenStepRequest& request);

/// Returns the program that printed the text, or `textbook` for a list of given values. Returns
/// nothing if the text looks like a table of data.
std::optional<Program> recognise(const GivenRequest& request);

}  // namespace sumsq
