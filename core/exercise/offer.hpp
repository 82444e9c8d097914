#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/exercise/examiner.hpp"

namespace sumsq {

/// Ready sets of questions. The first is whatever a printout leaves blank.
BOOST_DEFINE_ENUM_CLASS(QuestionSet, blanks, line, squares, inference)

/// What a question is about.
struct Topic {
  std::string name;
  QuantityId id;
  std::optional<Choice> choice;
  std::vector<Stated> at;
};

struct Offered {
  Topic topic;
  std::optional<QuestionSet> set;
  bool is_usual;  // It is asked when no questions are named.
};

Topic topic_of(const Item& item);

/// The questions that courses ask, of those that have an answer here, in the order of working.
std::vector<Offered> questions_on_offer(Examiner& examiner, const ProblemData& problem_data);

}  // namespace sumsq
