// Lists the questions that an instructor can set on a problem.
#pragma once

#include <boost/describe/enum.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/exercise/examiner.hpp"

namespace sumsq {

/// The ready-made sets of questions. `blanks` asks for whatever a printout leaves blank.
BOOST_DEFINE_ENUM_CLASS(QuestionSet, blanks, line, squares, inference)

/// What a question is about. It is an `Item` without the pointer to its figures, for sending to
/// lib/.
struct Topic {
  std::string name;
  QuantityId id;
  std::optional<Choice> choice;
  std::vector<Stated> at;
};

struct Offered {
  Topic topic;
  std::optional<QuestionSet> set;
  bool is_usual;  // True if the question is asked when the instructor names none.
};

Topic topic_of(const Item& item);

/// Returns the standard questions that have an answer in this problem, in the order of a solution.
std::vector<Offered> questions_on_offer(Examiner& examiner, const ProblemData& problem_data);

}  // namespace sumsq
