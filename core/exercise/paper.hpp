// Sets an exercise. These are the operations behind practice, worksheets and question banks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/exercise/offer.hpp"
#include "core/exercise/tolerance.hpp"
#include "core/exercise/variation.hpp"
#include "core/steps/explain.hpp"

namespace sumsq {

/// A problem and the questions to ask about it. If `ask` is empty, the usual questions are asked.
struct Paper {
  ProblemData problem_data;
  std::vector<std::string> ask;
  Method method;
  /// The number of the variant. It also decides the order of the multiple-choice options.
  std::uint32_t seed;
};

/// The results that the TypeScript code needs to write an exercise's text: the fit (`report`) and
/// the outline of its solution (`plan`) for a table of data, or `deduction` for given values.
struct Background {
  std::optional<Report> report;
  std::optional<Plan> plan;
  std::optional<Deduction> deduction;
};

struct QuestionOffer {
  Background background;
  std::vector<Offered> questions;
};

struct PosedQuestion {
  Topic topic;
  /// The right value or, in a multiple-choice question, the position of the right option, from 1.
  double answer;
  AnswerTolerance tolerance;
  /// The four options of a multiple-choice question, in the order in which they are shown. Each is
  /// an index into the question's list of options in the language files.
  std::vector<std::size_t> options;
  std::vector<SolvedStep> working;
};

struct VariantRequest {
  Paper paper;
  Vary vary;
  std::optional<std::size_t> size;
};

struct Variant {
  Paper paper;
  ShownTable table;
  Background background;
  std::vector<PosedQuestion> questions;
};

struct VariantSteps {
  ProblemData problem_data;
  ExplainRequest asked;
};

/// Returns the exercise's data without the rows and columns that its questions do not need.
ProblemData problem_data_for_students(const Paper& paper);
QuestionOffer offer_questions(const ProblemData& problem_data);
Variant pose_variant(const VariantRequest& request);
Explanation explain_variant(const VariantSteps& request);

/// Returns a question with its answer and its tolerance. Its `working` is left empty.
PosedQuestion pose_question(const Item& item, std::uint32_t seed);

/// Returns the right option of a question on a test's decision: 0 if `p` rejects H₀, and otherwise
/// 1.
std::size_t option_at(const Wide& p, Figures& figures);

}  // namespace sumsq
