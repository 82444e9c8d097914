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

// Setting an exercise: the operations behind practice, worksheets and question banks.
namespace sumsq {

/// Questions on one problem data. With none named, the usual ones are asked.
struct Paper {
  ProblemData problem_data;
  std::vector<std::string> ask;
  Method method;
  std::uint32_t seed;  // The variant's number, which also orders a choice's options.
};

/// What it takes to put a problem data's figures into words: the first two, or else the third.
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
  /// For a choice, the place of the right option, from 1.
  double answer;
  AnswerTolerance tolerance;
  /// The choice's four options, by their places in its list of sentences, as they are to be shown.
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

/// The paper's problem data without the rows and columns that its questions do not need.
ProblemData problem_data_for_students(const Paper& paper);
QuestionOffer offer_questions(const ProblemData& problem_data);
Variant pose_variant(const VariantRequest& request);
Explanation explain_variant(const VariantSteps& request);

/// Without its working.
PosedQuestion pose_question(const Item& item, std::uint32_t seed);

/// Which of a decision's options holds at this p-value.
std::size_t option_at(const Wide& p, Figures& figures);

}  // namespace sumsq
